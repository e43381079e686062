package dev.foreword.internal.lstm;

/**
 * The output layer. It scores the most frequent rows, and estimates the rest of the softmax's
 * partition function from a fixed sample. Scoring every row would take ten times as long.
 */
final class SoftmaxHead {
  private static final int FREQUENT = 2048;
  private static final int SAMPLED = 512;

  /** How many of the columns are the frequent rows, in their order. */
  final int frequent;

  private final float[][] embeddings;
  private final float[] biases;

  SoftmaxHead(Net net) {
    int rows = net.vocabulary.rows();
    int stride = Math.max(1, (rows - FREQUENT + SAMPLED - 1) / SAMPLED);
    frequent = Math.min(rows, FREQUENT);
    int[] chosen = new int[frequent + (rows - frequent + stride - 1) / stride];
    biases = new float[chosen.length];
    for (int column = 0, row = 0; column < chosen.length; column++) {
      chosen[column] = row;
      double priors = 0;
      for (int end = Math.min(rows, row + (column < frequent ? 1 : stride)); row < end; row++) {
        priors += Math.exp(net.logPriors[row]);
        chosen[column] = net.logPriors[row] > net.logPriors[chosen[column]] ? row : chosen[column];
      }
      biases[column] = (float) Math.log(priors);
    }
    embeddings = net.weights.words().transposed(column -> chosen[column], chosen.length);
  }

  /** The exponential of each column's logit. */
  float[] expLogits(float[] output) {
    float[] values = biases.clone();
    Vectors.addRows(values, output, embeddings);
    Vectors.exp(values);
    return values;
  }
}
