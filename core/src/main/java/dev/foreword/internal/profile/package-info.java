/**
 * A user's text in, counts of their phrases out.
 *
 * <p>{@code ProfileContents} are the user's {@code LearnedText} and {@code WordRules}. A {@code
 * PhraseIndex} counts the text under one model's case folding.
 */
@NullMarked
package dev.foreword.internal.profile;

import org.jspecify.annotations.NullMarked;
