package dev.foreword.neural.internal.network;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The negative samples of one batch's softmax. A word's inclusion probability is proportional to a
 * power of its unigram prior, and is capped at 1.
 */
public final class NegativeSample {
  private static final double UNIGRAM_POWER = 0.75;

  /** The rows that were drawn, by column. */
  final int[] rows;

  /** By column: the logit correction that makes the sum over the sample unbiased. */
  final float[] offsets;

  private final float[] logPriors;
  private final double[] inclusion;
  private final float[] rowOffsets;
  private final int[] columns;

  /** At most {@code size} of the rows whose prior is above zero. */
  public NegativeSample(float[] logPriors, int size) {
    this.logPriors = logPriors;
    inclusion = new double[logPriors.length];
    Arrays.setAll(inclusion, row -> Math.exp(UNIGRAM_POWER * logPriors[row]));
    double[] ascending = Arrays.stream(inclusion).filter(each -> each > 0).sorted().toArray();
    int drawn = Math.min(size, ascending.length);
    double factor = drawn == ascending.length ? Double.MAX_VALUE : factor(ascending, drawn);
    rowOffsets = new float[logPriors.length];
    for (int row = 0; row < inclusion.length; row++) {
      inclusion[row] = Math.min(1, factor * inclusion[row]);
      rowOffsets[row] = (float) (logPriors[row] - Math.log(inclusion[row]));
    }
    rows = new int[(drawn + 3) / 4 * 4];
    offsets = new float[rows.length];
    columns = new int[logPriors.length];
  }

  /** Scales the weights, each cut off at 1, so that they add up to {@code size}. */
  private static double factor(double[] ascending, int size) {
    double sum = Arrays.stream(ascending).sum();
    int certain = 0;
    while ((size - certain) * ascending[ascending.length - 1 - certain] > sum) {
      sum -= ascending[ascending.length - 1 - certain++];
    }
    return (size - certain) / sum;
  }

  /** Systematic sampling, which draws no word twice. Unused columns get a logit of -∞. */
  void draw(SplittableRandom random) {
    Arrays.fill(columns, -1);
    Arrays.fill(offsets, Float.NEGATIVE_INFINITY);
    double cumulative = random.nextDouble();
    for (int row = 0, column = 0; row < inclusion.length && column < rows.length; row++) {
      cumulative += inclusion[row];
      if (cumulative >= 1) {
        cumulative--;
        columns[row] = column;
        offsets[column] = rowOffsets[row];
        rows[column++] = row;
      }
    }
  }

  boolean isWord(int row) {
    return logPriors[row] > Float.NEGATIVE_INFINITY;
  }

  /** -1 if the row was not drawn. */
  int column(int row) {
    return columns[row];
  }

  float offset(int row) {
    return rowOffsets[row];
  }
}
