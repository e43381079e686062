package dev.foreword.train;

import dev.foreword.model.format.ModelWriter.Estimation;

/** One kind of smoothing: counts in, probabilities and back-off weights out. */
interface Estimator {
  /** The probability of each id, given its count. */
  float[] unigrams(long[] counts);

  /**
   * Estimates the followers of one context, and returns its back-off weight.
   *
   * @param order the length of the n-grams, one more than that of the context
   * @param probabilities on entry, the followers' probabilities in the parent context
   */
  float estimate(int order, int size, int[] counts, float[] probabilities);

  /** What the model file records about an order. */
  Estimation describe(int order);
}
