package dev.foreword.internal.lstm;

import java.util.Arrays;

/** What a net expects at one place in a text, given that a word comes next. It is immutable. */
public final class NextWordDistribution {
  /** How many of its likeliest words a net puts forward. */
  public static final int FAVOURITES = 16;

  private final Net net;
  private final float[] output;
  private final double logSum;
  private final int[] favourites;

  NextWordDistribution(Net net, SoftmaxHead head, float[] output) {
    this.net = net;
    this.output = output;
    float[] masses = head.masses(output);
    logSum = Math.log(Vectors.sum(masses));
    favourites = largest(masses, head.frequent);
  }

  private int[] largest(float[] masses, int end) {
    int[] best = new int[FAVOURITES + 1];
    int size = 0;
    float bar = 0;
    for (int row = NetVocabulary.FIRST_KEY; row < end; row++) {
      if (masses[row] > bar && net.logPriors[row] > Float.NEGATIVE_INFINITY) {
        int at = size;
        for (; at > 0 && masses[best[at - 1]] < masses[row]; at--) {
          best[at] = best[at - 1];
        }
        best[at] = row;
        size = Math.min(size + 1, FAVOURITES);
        bar = size == FAVOURITES ? masses[best[size - 1]] : 0;
      }
    }
    return Arrays.copyOf(best, size);
  }

  /** The rows of the likeliest frequent words, best first. The caller must not change the array. */
  public int[] favourites() {
    return favourites;
  }

  /** The log of how much likelier the row is here than anywhere. */
  public double logLift(int row) {
    return net.weights.words().dot(row, output) - logSum;
  }

  public double logProbability(int row) {
    return net.logPriors[row] + logLift(row);
  }
}
