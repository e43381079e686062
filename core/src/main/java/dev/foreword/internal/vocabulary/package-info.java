/**
 * Tokens in, a vocabulary and the text as ids out.
 *
 * <p>Each thread reads the text in {@code Segment}s, with ids of their own, whose {@code
 * SortedSpellings} merge into one vocabulary. {@code TokenizedCorpus} has the text in its ids.
 */
@NullMarked
package dev.foreword.internal.vocabulary;

import org.jspecify.annotations.NullMarked;
