/**
 * A model and held-out text in, figures out. {@link dev.foreword.evaluate.Evaluator} gives accuracy
 * and perplexity, and {@link dev.foreword.evaluate.Scorer} the probability of each line.
 */
@NullMarked
package dev.foreword.evaluate;

import org.jspecify.annotations.NullMarked;
