/**
 * What the whole API shares: the exception for bad input and the progress listener.
 *
 * <p>{@code text} names the text, {@code train} and {@code tune} learn a {@code model} from it,
 * {@code predict} suggests words, and {@code evaluate} measures them.
 */
@NullMarked
package dev.foreword;

import org.jspecify.annotations.NullMarked;
