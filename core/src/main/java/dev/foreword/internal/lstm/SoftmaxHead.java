package dev.foreword.internal.lstm;

/**
 * The rows that are scored at every place: the most frequent, and a fixed sample of the others that
 * stands for them in the softmax's sum. Scoring every row would take ten times as long.
 */
final class SoftmaxHead {
  private static final int FREQUENT = 2048;
  private static final int SAMPLED = 512;

  /** How many of the columns are the frequent rows, in their order. */
  final int frequent;

  private final float[][] vectors;
  private final float[] offsets;

  SoftmaxHead(Net net) {
    int rows = net.lexicon.rows();
    int stride = Math.max(1, (rows - FREQUENT + SAMPLED - 1) / SAMPLED);
    frequent = Math.min(rows, FREQUENT);
    int[] chosen = new int[frequent + (rows - frequent + stride - 1) / stride];
    offsets = new float[chosen.length];
    for (int column = 0, row = 0; column < chosen.length; column++) {
      chosen[column] = row;
      double priors = 0;
      for (int end = Math.min(rows, row + (column < frequent ? 1 : stride)); row < end; row++) {
        priors += Math.exp(net.logPriors[row]);
        chosen[column] = net.logPriors[row] > net.logPriors[chosen[column]] ? row : chosen[column];
      }
      offsets[column] = (float) Math.log(priors);
    }
    vectors = net.weights.words().transposed(column -> chosen[column], chosen.length);
  }

  /** By column: the exponential of its score. */
  float[] masses(float[] output) {
    float[] masses = offsets.clone();
    Vectors.addRows(masses, output, vectors);
    Vectors.exp(masses);
    return masses;
  }
}
