/**
 * Counts in, probabilities and back-off weights out: {@code KneserNey} with its {@code Discounts},
 * and {@code RelativeFrequency}.
 */
@NullMarked
package dev.foreword.internal.estimate;

import org.jspecify.annotations.NullMarked;
