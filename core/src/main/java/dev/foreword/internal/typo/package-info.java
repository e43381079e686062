/**
 * The start of a word in, the ranges of a sorted vocabulary that it may stand for out.
 *
 * <p>A {@code FuzzyPrefix} walks a {@code KeyTrie} of the vocabulary, and weighs each match by its
 * {@code TypoWeights}. docs/completion.md gives the rules.
 */
@NullMarked
package dev.foreword.internal.typo;

import org.jspecify.annotations.NullMarked;
