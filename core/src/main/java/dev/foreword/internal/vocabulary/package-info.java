/**
 * Tokens in, a vocabulary and the text as ids out.
 *
 * <p>Each thread reads the text in {@code Segment}s with local ids, whose {@code SortedSpellings}
 * merge into one vocabulary. {@code TokenizedCorpus} has the text in that vocabulary's ids.
 */
@NullMarked
package dev.foreword.internal.vocabulary;

import org.jspecify.annotations.NullMarked;
