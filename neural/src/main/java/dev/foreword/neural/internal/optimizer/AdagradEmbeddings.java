package dev.foreword.neural.internal.optimizer;

import dev.foreword.internal.lstm.Vectors;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * An embedding table with sparse updates by row-wise Adagrad, so that rare words learn much from
 * one example.
 */
public final class AdagradEmbeddings {
  /**
   * The decay of a row's sum of squared gradients at each update, so that its step never vanishes.
   */
  private static final float DECAY = 0.999f;

  public final float[][] rows;
  private final float[][] gradients;
  private final boolean[] touched;
  private final float[] squaredGradients;
  private final float relativeRate;

  /**
   * @param initialStdDev the standard deviation of the initial weights
   * @param relativeRate its learning rate, relative to the others'
   */
  public AdagradEmbeddings(
      int count, int columns, double initialStdDev, float relativeRate, SplittableRandom random) {
    this.relativeRate = relativeRate;
    rows = new float[count][];
    Arrays.setAll(rows, row -> randomRow(columns, initialStdDev, random));
    gradients = new float[count][columns];
    touched = new boolean[count];
    squaredGradients = new float[count];
    Arrays.fill(squaredGradients, 0.01f);
  }

  static float[] randomRow(int columns, double initialStdDev, SplittableRandom random) {
    float[] row = new float[columns];
    for (int i = 0; i < columns; i++) {
      row[i] = (float) (initialStdDev * random.nextGaussian());
    }
    return row;
  }

  /** Any thread may call this. */
  public void addGradient(int row, float scale, float[] gradient) {
    float[] sum = gradients[row];
    synchronized (sum) {
      Vectors.add(sum, scale, gradient);
      touched[row] = true;
    }
  }

  public float[] gradient(int row) {
    return gradients[row];
  }

  /** Updates one of {@code parts} equal shares of the rows, and clears their gradients. */
  public void step(float learningRate, int part, int parts) {
    for (int row = part; row < rows.length; row += parts) {
      if (touched[row]) {
        float[] gradient = gradients[row];
        squaredGradients[row] =
            DECAY * squaredGradients[row] + Vectors.dot(gradient, gradient) / gradient.length;
        float stepSize =
            learningRate * relativeRate / (float) Math.sqrt(squaredGradients[row] + 1e-6f);
        Vectors.add(rows[row], -stepSize, gradient);
        Arrays.fill(gradient, 0);
        touched[row] = false;
      }
    }
  }
}
