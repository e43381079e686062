/**
 * Typed text in, suggestions out: {@link dev.foreword.predict.Predictor}, and a user's {@link
 * dev.foreword.predict.Profile}.
 *
 * <p>A {@code Query} reads the context and the {@code TypedWord}. The {@code Ranker} weighs the
 * {@code Evidence} of the n-grams, the net and the typed text, and a {@code Mixture} adds the
 * profile.
 */
@NullMarked
package dev.foreword.predict;

import org.jspecify.annotations.NullMarked;
