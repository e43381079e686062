package dev.foreword.neural.internal.network;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The words that stand in for the whole lexicon in one batch's softmax. The most frequent are
 * always among them, and each other has a chance that grows with its frequency.
 */
public final class NegativeSample {
  private static final double FLATTENING = 0.75;

  /** The rows that were drawn, by column. */
  final int[] rows;

  /** By column: what to add to a word's score, so that the sum over the sample is unbiased. */
  final float[] offsets;

  private final float[] logPriors;
  private final double[] chances;
  private final float[] rowOffsets;
  private final int[] columns;

  /** At most {@code size} of the rows whose prior is above zero. */
  public NegativeSample(float[] logPriors, int size) {
    this.logPriors = logPriors;
    chances = new double[logPriors.length];
    Arrays.setAll(chances, row -> Math.exp(FLATTENING * logPriors[row]));
    double[] ascending = Arrays.stream(chances).filter(each -> each > 0).sorted().toArray();
    int drawn = Math.min(size, ascending.length);
    double factor = drawn == ascending.length ? Double.MAX_VALUE : factor(ascending, drawn);
    rowOffsets = new float[logPriors.length];
    for (int row = 0; row < chances.length; row++) {
      chances[row] = Math.min(1, factor * chances[row]);
      rowOffsets[row] = (float) (logPriors[row] - Math.log(chances[row]));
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

  /** Systematic sampling, which draws no word twice. Columns left over count for nothing. */
  void draw(SplittableRandom random) {
    Arrays.fill(columns, -1);
    Arrays.fill(offsets, Float.NEGATIVE_INFINITY);
    double owed = random.nextDouble();
    for (int row = 0, column = 0; row < chances.length && column < rows.length; row++) {
      owed += chances[row];
      if (owed >= 1) {
        owed--;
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
