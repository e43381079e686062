package dev.foreword.neural.internal.network;

import dev.foreword.internal.lstm.Vectors;
import dev.foreword.neural.internal.blas.Matrix;
import java.util.SplittableRandom;

/** Zeroes a random share of a batch's values, and the same ones of their gradients. */
final class Dropout {
  /** Each place takes one of so many masks, which are drawn anew for each batch. */
  private static final int MASKS = 61;

  private final float[][] masks;
  private final int[] chosen;
  private final float[] row;
  private float share;

  Dropout(int places, int width) {
    masks = new float[MASKS][width];
    chosen = new int[places];
    row = new float[width];
  }

  void draw(float dropped, SplittableRandom random) {
    share = dropped;
    if (share > 0) {
      for (float[] mask : masks) {
        for (int i = 0; i < mask.length; i++) {
          mask[i] = random.nextFloat() < share ? 0 : 1 / (1 - share);
        }
      }
      for (int place = 0; place < chosen.length; place++) {
        chosen[place] = random.nextInt(MASKS);
      }
    }
  }

  void apply(Matrix values) {
    for (int place = 0; share > 0 && place < chosen.length; place++) {
      Vectors.multiply(values.read(place, row), masks[chosen[place]]);
      values.write(place, row);
    }
  }
}
