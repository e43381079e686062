/**
 * Typed text in, suggestions out: {@link dev.foreword.predict.Predictor}, and a user's {@link
 * dev.foreword.predict.Profile}.
 *
 * <p>A {@code Query} reads the context and the {@code TypedWord}. The model and the profile are
 * each a {@code Source} of words, and the {@code Ranker} mixes them.
 */
@NullMarked
package dev.foreword.predict;

import org.jspecify.annotations.NullMarked;
