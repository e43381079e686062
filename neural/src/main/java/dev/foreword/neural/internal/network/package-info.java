/**
 * A batch in, its loss and gradients out: the forward and backward passes of the LSTM and its
 * sampled softmax.
 */
@NullMarked
package dev.foreword.neural.internal.network;

import org.jspecify.annotations.NullMarked;
