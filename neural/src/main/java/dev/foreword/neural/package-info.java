/**
 * Raw text in, a model with a neural part out: {@link dev.foreword.neural.NeuralTrainer}.
 *
 * <p>The text is copied to a {@code Spool} and divided into {@code Pages} and held-out lines. A
 * {@code Plan} sizes the net. In the {@code Descent}, each thread takes a {@code Batch} through a
 * {@code Pass}, and the {@code Parameters} move. A {@code Verdict} then fits the ranker, and
 * decides whether the net stays.
 */
@NullMarked
package dev.foreword.neural;

import org.jspecify.annotations.NullMarked;
