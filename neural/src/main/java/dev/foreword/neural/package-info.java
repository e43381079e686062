/** Raw text in, a model with a neural part out: {@code NeuralTrainer}. */
@NullMarked
package dev.foreword.neural;

import org.jspecify.annotations.NullMarked;
