package dev.foreword.internal.lstm;

/**
 * Arithmetic on arrays of floats, in loops that the JIT turns into vector instructions.
 *
 * <p>For that, Java 17 needs a short body, no call, no running sum, and the same index in every
 * array. So a matrix is an array of rows, and a product is a sum of rows.
 */
public final class Vectors {
  /** Where the fraction in {@link #tanh} reaches 1. */
  private static final float SATURATED = 4.97f;

  private Vectors() {}

  /** Adds {@code scale} times the row to the sum. */
  public static void add(float[] sum, float scale, float[] row) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += scale * row[i];
    }
  }

  /** Adds each row, times its scale, to the sum. Their number is a multiple of 4. */
  static void addRows(float[] sum, float[] scales, float[][] rows) {
    for (int row = 0; row < rows.length; row += 4) {
      addFour(sum, scales, rows, row);
    }
  }

  private static void addFour(float[] sum, float[] scales, float[][] rows, int first) {
    float[] a = rows[first];
    float[] b = rows[first + 1];
    float[] c = rows[first + 2];
    float[] d = rows[first + 3];
    float scaleA = scales[first];
    float scaleB = scales[first + 1];
    float scaleC = scales[first + 2];
    float scaleD = scales[first + 3];
    for (int i = 0; i < sum.length; i++) {
      sum[i] += (scaleA * a[i] + scaleB * b[i]) + (scaleC * c[i] + scaleD * d[i]);
    }
  }

  /** Multiplies each value by its factor. */
  public static void multiply(float[] values, float[] factors) {
    for (int i = 0; i < values.length; i++) {
      values[i] *= factors[i];
    }
  }

  public static void scale(float[] values, float factor) {
    for (int i = 0; i < values.length; i++) {
      values[i] *= factor;
    }
  }

  /** The hyperbolic tangent of each value, within 0.0001, by Lambert's continued fraction. */
  public static void tanh(float[] values) {
    clamp(values, -SATURATED, SATURATED);
    for (int i = 0; i < values.length; i++) {
      float x = values[i];
      float square = x * x;
      values[i] =
          x
              * (135135 + square * (17325 + square * (378 + square)))
              / (135135 + square * (62370 + square * (3150 + square * 28)));
    }
  }

  /**
   * The exponential of each value from -30 to 30: a series for its 64th root, squared six times.
   */
  public static void exp(float[] values) {
    clamp(values, -30, 30);
    for (int i = 0; i < values.length; i++) {
      float x = values[i] * (1f / 64);
      float root = 1 + x * (1 + x * (1f / 2 + x * (1f / 6 + x * (1f / 24))));
      root *= root;
      root *= root;
      root *= root;
      root *= root;
      root *= root;
      values[i] = root * root;
    }
  }

  /** Java may not reorder the additions of one sum, so four run side by side. */
  public static float sum(float[] values) {
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    int i = 0;
    for (; i + 3 < values.length; i += 4) {
      a += values[i];
      b += values[i + 1];
      c += values[i + 2];
      d += values[i + 3];
    }
    for (; i < values.length; i++) {
      a += values[i];
    }
    return (a + b) + (c + d);
  }

  /** The dot product, with four partial sums. The length is a multiple of 4. */
  public static float dot(float[] left, float[] right) {
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    for (int i = 0; i < left.length; i += 4) {
      a += left[i] * right[i];
      b += left[i + 1] * right[i + 1];
      c += left[i + 2] * right[i + 2];
      d += left[i + 3] * right[i + 3];
    }
    return (a + b) + (c + d);
  }

  private static void clamp(float[] values, float lowest, float highest) {
    for (int i = 0; i < values.length; i++) {
      values[i] = Math.max(lowest, Math.min(highest, values[i]));
    }
  }
}
