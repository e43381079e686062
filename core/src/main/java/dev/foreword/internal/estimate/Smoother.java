package dev.foreword.internal.estimate;

import dev.foreword.internal.write.Followers;
import dev.foreword.internal.write.ModelWriter.OrderParameters;
import java.io.Serializable;

/** One kind of smoothing: counts in, probabilities and back-off weights out. */
interface Smoother extends Serializable {
  /** The probability of each id, given its count. */
  float[] unigrams(long[] counts);

  /**
   * Turns one context's counts into its probabilities, back-off weight and total.
   *
   * @param order the length of the n-grams, one more than that of the context
   * @param followers on entry, with their probabilities in the parent context
   */
  void estimate(int order, Followers followers);

  /** What the model file records about an order. */
  OrderParameters describe(int order);
}
