/**
 * What every stage shares: the exception for bad input and the progress listener.
 *
 * <p>Text flows through the packages in this order: {@code text} (bytes to tokens), {@code count}
 * (tokens to n-gram counts), {@code train} (counts to probabilities), {@code model} (the file) and
 * {@code predict} (typed text to suggestions).
 */
@NullMarked
package dev.foreword;

import org.jspecify.annotations.NullMarked;
