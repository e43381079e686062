/**
 * One model and a typed text in, the model's distribution over the next word out.
 *
 * <p>The {@code Ranker} is a log-linear model over the {@code Feature}s of the n-grams, the net and
 * the recently typed words. docs/ranking.md gives the method.
 */
@NullMarked
package dev.foreword.internal.rank;

import org.jspecify.annotations.NullMarked;
