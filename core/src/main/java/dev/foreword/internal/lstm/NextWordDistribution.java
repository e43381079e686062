package dev.foreword.internal.lstm;

import java.util.Arrays;

/** The net's softmax over the next token, given that it is a word. It is immutable. */
public final class NextWordDistribution {
  /** How many of its likeliest words the net offers as candidates. */
  public static final int TOP_K = 16;

  private final Net net;
  private final float[] output;
  private final double logPartition;
  private final int[] topRows;

  NextWordDistribution(Net net, SoftmaxHead head, float[] output) {
    this.net = net;
    this.output = output;
    float[] expLogits = head.expLogits(output);
    logPartition = Math.log(Vectors.sum(expLogits));
    topRows = largest(expLogits, head.frequent);
  }

  private int[] largest(float[] expLogits, int end) {
    int[] best = new int[TOP_K + 1];
    int size = 0;
    float threshold = 0;
    for (int row = NetVocabulary.FIRST_KEY; row < end; row++) {
      if (expLogits[row] > threshold && net.logPriors[row] > Float.NEGATIVE_INFINITY) {
        int at = size;
        for (; at > 0 && expLogits[best[at - 1]] < expLogits[row]; at--) {
          best[at] = best[at - 1];
        }
        best[at] = row;
        size = Math.min(size + 1, TOP_K);
        threshold = size == TOP_K ? expLogits[best[size - 1]] : 0;
      }
    }
    return Arrays.copyOf(best, size);
  }

  /** The rows of the likeliest frequent words, best first. The caller must not change the array. */
  public int[] topRows() {
    return topRows;
  }

  /** The log of the row's probability here divided by its unigram prior. */
  public double logLift(int row) {
    return net.weights.words().dot(row, output) - logPartition;
  }

  public double logProbability(int row) {
    return net.logPriors[row] + logLift(row);
  }
}
