/** A corpus in, shuffled passages of training text, held-out lines and the net's vocabulary out. */
@NullMarked
package dev.foreword.neural.internal.data;

import org.jspecify.annotations.NullMarked;
