package dev.foreword.internal.prune;

import java.io.Serializable;
import java.util.Arrays;

/**
 * The expected counts that fall to the unigrams, which are estimated again from them. They are in
 * fixed point, so that their sum does not depend on the shards' order.
 */
public final class ResidualCounts implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final double UNITS_PER_COUNT = 1 << 20;

  /** By old id, the counts of the pruned bigrams that end in it. */
  private final long[] bigramCounts;

  private long backoffCount;

  public ResidualCounts(int terms) {
    bigramCounts = new long[terms];
  }

  void addBigramCount(int word, double count) {
    bigramCounts[word] += (long) (count * UNITS_PER_COUNT);
  }

  void addBackoffCount(double count) {
    backoffCount += (long) (count * UNITS_PER_COUNT);
  }

  /** Adds the other counts to these, and returns these. */
  public ResidualCounts add(ResidualCounts other) {
    backoffCount += other.backoffCount;
    Arrays.setAll(bigramCounts, id -> bigramCounts[id] + other.bigramCounts[id]);
    return this;
  }

  /** Each old id's unnormalised unigram probability in the pruned model. */
  float[] weights(float[] originalUnigrams) {
    float[] weights = new float[bigramCounts.length];
    for (int id = 0; id < weights.length; id++) {
      // One unit is added, since a model of order 1 has no counts here.
      double backedOff = (backoffCount + 1) * (double) originalUnigrams[id];
      weights[id] =
          (float) Math.max(bigramCounts[id] + backedOff, TreePruner.MIN_SHARE * backedOff);
    }
    return weights;
  }
}
