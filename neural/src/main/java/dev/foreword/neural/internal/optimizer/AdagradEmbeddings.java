package dev.foreword.neural.internal.optimizer;

import dev.foreword.internal.lstm.Vectors;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Rows of weights, of which a batch touches only some. Each row's step is its gradient over the
 * size of its past gradients, as in Adagrad, so that rare words learn much from one example.
 */
public final class AdagradEmbeddings {
  /** How much of its past a row keeps at each of its steps, so that none ever stands still. */
  private static final float MEMORY = 0.999f;

  public final float[][] rows;
  private final float[][] gradients;
  private final boolean[] touched;
  private final float[] squares;
  private final float pace;

  /**
   * @param spread the standard deviation of the first weights
   * @param pace its learning rate, relative to the others'
   */
  public AdagradEmbeddings(
      int count, int columns, double spread, float pace, SplittableRandom random) {
    this.pace = pace;
    rows = new float[count][];
    Arrays.setAll(rows, row -> randomRow(columns, spread, random));
    gradients = new float[count][columns];
    touched = new boolean[count];
    squares = new float[count];
    Arrays.fill(squares, 0.01f);
  }

  static float[] randomRow(int columns, double spread, SplittableRandom random) {
    float[] row = new float[columns];
    for (int i = 0; i < columns; i++) {
      row[i] = (float) (spread * random.nextGaussian());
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

  /** Moves one of {@code parts} equal shares of the rows, and clears their gradients. */
  public void step(float rate, int part, int parts) {
    for (int row = part; row < rows.length; row += parts) {
      if (touched[row]) {
        float[] gradient = gradients[row];
        squares[row] = MEMORY * squares[row] + Vectors.dot(gradient, gradient) / gradient.length;
        float length = rate * pace / (float) Math.sqrt(squares[row] + 1e-6f);
        Vectors.add(rows[row], -length, gradient);
        Arrays.fill(gradient, 0);
        touched[row] = false;
      }
    }
  }
}
