package dev.foreword.internal.lstm;

import java.nio.ByteBuffer;
import java.util.function.IntUnaryOperator;

/** A matrix at one byte a weight: each row is whole numbers from -127 to 127, times a scale. */
public final class QuantizedMatrix {
  private final int columns;
  private final float[] scales;
  private final byte[] codes;

  private QuantizedMatrix(int rows, int columns) {
    this.columns = columns;
    scales = new float[rows];
    codes = new byte[rows * columns];
  }

  /** Quantizes the rows, of which there is at least one. */
  public static QuantizedMatrix of(float[][] rows) {
    QuantizedMatrix quantized = new QuantizedMatrix(rows.length, rows[0].length);
    for (int row = 0, at = 0; row < rows.length; row++) {
      float largest = Float.MIN_NORMAL * Byte.MAX_VALUE;
      for (float weight : rows[row]) {
        largest = Math.max(largest, Math.abs(weight));
      }
      quantized.scales[row] = largest / Byte.MAX_VALUE;
      for (float weight : rows[row]) {
        quantized.codes[at++] = (byte) Math.round(weight / quantized.scales[row]);
      }
    }
    return quantized;
  }

  static long bytes(int rows, int columns) {
    return rows * ((long) Float.BYTES + columns);
  }

  static QuantizedMatrix read(ByteBuffer in, int rows, int columns) {
    QuantizedMatrix read = new QuantizedMatrix(rows, columns);
    read(in, read.scales);
    in.get(read.codes);
    return read;
  }

  static void read(ByteBuffer in, float[] values) {
    in.asFloatBuffer().get(values);
    in.position(in.position() + values.length * Float.BYTES);
  }

  void write(ByteBuffer out) {
    for (float scale : scales) {
      out.putFloat(scale);
    }
    out.put(codes);
  }

  float[] row(int row) {
    float[] weights = new float[columns];
    for (int i = 0; i < columns; i++) {
      weights[i] = scales[row] * codes[row * columns + i];
    }
    return weights;
  }

  float[][] rows() {
    float[][] rows = new float[scales.length][];
    for (int row = 0; row < rows.length; row++) {
      rows[row] = row(row);
    }
    return rows;
  }

  /** A matrix with {@code count} columns, each of which is one of these rows. */
  float[][] transposed(IntUnaryOperator rowOfColumn, int count) {
    float[][] transposed = new float[columns][count];
    for (int column = 0; column < count; column++) {
      int row = rowOfColumn.applyAsInt(column);
      for (int i = 0; i < columns; i++) {
        transposed[i][column] = scales[row] * codes[row * columns + i];
      }
    }
    return transposed;
  }

  /** The row times a vector, whose length is a multiple of 4. */
  float dot(int row, float[] vector) {
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    for (int i = 0, at = row * columns; i < columns; i += 4, at += 4) {
      a += codes[at] * vector[i];
      b += codes[at + 1] * vector[i + 1];
      c += codes[at + 2] * vector[i + 2];
      d += codes[at + 3] * vector[i + 3];
    }
    return scales[row] * ((a + b) + (c + d));
  }
}
