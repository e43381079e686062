/**
 * Tokens in, cleaned terms out. Each thread's {@code CleanedSpellings} cleans a spelling once and
 * caches the result. {@code SentenceLines} prints the terms, and {@code CleanedCorpus} holds them
 * as ids for counting.
 */
@NullMarked
package dev.foreword.explore.internal.clean;

import org.jspecify.annotations.NullMarked;
