/** Gradients in, new weights out: Muon for the matrices, and Adagrad for the embeddings. */
@NullMarked
package dev.foreword.neural.internal.optimizer;

import org.jspecify.annotations.NullMarked;
