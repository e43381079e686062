package dev.foreword.internal.prune;

import java.io.Serializable;
import java.util.Arrays;

/**
 * The mass that no kept context took. It is in whole numbers, so the shards' order cannot matter.
 */
public final class ResidualCounts implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final double MASS_UNITS = 1 << 20;

  /** By old id, the mass of the bigrams that were pruned. */
  private final long[] picked;

  private long passed;

  public ResidualCounts(int terms) {
    picked = new long[terms];
  }

  void addPicked(int word, double mass) {
    picked[word] += (long) (mass * MASS_UNITS);
  }

  void addPassed(double mass) {
    passed += (long) (mass * MASS_UNITS);
  }

  /** Returns this remainder, with the other added. */
  public ResidualCounts add(ResidualCounts other) {
    passed += other.passed;
    Arrays.setAll(picked, id -> picked[id] + other.picked[id]);
    return this;
  }

  /** Each old id's weight as a unigram of the cut. */
  float[] weights(float[] originalUnigrams) {
    float[] weights = new float[picked.length];
    for (int id = 0; id < weights.length; id++) {
      // A model of order 1 has no other mass than the one unit.
      double inherited = (passed + 1) * (double) originalUnigrams[id];
      weights[id] = (float) Math.max(picked[id] + inherited, TreePruner.MIN_SHARE * inherited);
    }
    return weights;
  }
}
