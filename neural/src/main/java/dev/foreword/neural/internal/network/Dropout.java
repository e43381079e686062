package dev.foreword.neural.internal.network;

import dev.foreword.internal.lstm.Vectors;
import dev.foreword.neural.internal.blas.Matrix;
import java.util.SplittableRandom;

/** Inverted dropout. The same masks apply to a batch's activations and to their gradients. */
final class Dropout {
  /** Each position takes one of this many masks, which are drawn anew for each batch. */
  private static final int MASKS = 61;

  private final float[][] masks;
  private final int[] chosen;
  private final float[] row;
  private float rate;

  Dropout(int positions, int width) {
    masks = new float[MASKS][width];
    chosen = new int[positions];
    row = new float[width];
  }

  void draw(float newRate, SplittableRandom random) {
    rate = newRate;
    if (rate > 0) {
      for (float[] mask : masks) {
        for (int i = 0; i < mask.length; i++) {
          mask[i] = random.nextFloat() < rate ? 0 : 1 / (1 - rate);
        }
      }
      for (int position = 0; position < chosen.length; position++) {
        chosen[position] = random.nextInt(MASKS);
      }
    }
  }

  void apply(Matrix values) {
    for (int position = 0; rate > 0 && position < chosen.length; position++) {
      Vectors.multiply(values.read(position, row), masks[chosen[position]]);
      values.write(position, row);
    }
  }
}
