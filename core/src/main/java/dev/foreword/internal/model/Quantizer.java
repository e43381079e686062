package dev.foreword.internal.model;

import java.io.Serializable;

/**
 * Stores a probability or a back-off weight as a small floating-point code. Codes sort as their
 * values do, and either direction is a shift and an addition, with no logarithm and no table.
 *
 * @param exponentBits the values span {@code 2^exponentBits} powers of two
 * @param mantissaBits a value is off by at most one part in {@code 2^(mantissaBits + 1)}
 * @param minExponent the smallest value is {@code 2^minExponent}
 */
public record Quantizer(int exponentBits, int mantissaBits, int minExponent)
    implements Serializable {
  /** Within 0.05% of any value from 2^-48 to 2^16. */
  public static final Quantizer STANDARD = new Quantizer(6, 10, -48);

  /** Keeps a whole float, so that even large counts that differ by one stay apart. */
  static final Quantizer EXACT = new Quantizer(6, 23, -48);

  /** As precise as the standard one, over all that a float holds: from 2^-126 to 2^128. */
  public static final Quantizer WIDE = new Quantizer(8, 10, -126);

  /** For the number of times that a context occurs: exact up to 16, and within 6% above. */
  public static final Quantizer TOTALS = new Quantizer(5, 3, 0);

  private static final int FLOAT_MANTISSA_BITS = 23;
  private static final int FLOAT_BIAS = 127;

  boolean isValid() {
    return exponentBits >= 1
        && exponentBits <= WIDE.exponentBits
        && mantissaBits >= 0
        && mantissaBits <= FLOAT_MANTISSA_BITS
        && bits() <= EXACT.bits()
        && minExponent > -FLOAT_BIAS
        && minExponent <= 0;
  }

  public int bits() {
    return exponentBits + mantissaBits;
  }

  /** Whether the value is in range, or is zero, for which the smallest value stands. */
  public boolean covers(float value) {
    return value == 0 || (value >= decode(0) && value <= decode((1 << bits()) - 1));
  }

  public boolean covers(float[] values, int count) {
    boolean all = true;
    for (int i = 0; i < count; i++) {
      all &= covers(values[i]);
    }
    return all;
  }

  /** The nearest code; a value out of range gets the first or the last. */
  public int encode(float value) {
    int shift = FLOAT_MANTISSA_BITS - mantissaBits;
    int code = (Float.floatToRawIntBits(value) - floor() + (1 << shift >> 1)) >> shift;
    return Math.max(0, Math.min(code, (1 << bits()) - 1));
  }

  /** The value as a file would give it back. */
  public float round(float value) {
    return decode(encode(value));
  }

  /** The largest value that a file can hold and that is not above this one, if there is any. */
  public float roundDown(float value) {
    int code = encode(value);
    return decode(code > 0 && decode(code) > value ? code - 1 : code);
  }

  float decode(int code) {
    return Float.intBitsToFloat((code << (FLOAT_MANTISSA_BITS - mantissaBits)) + floor());
  }

  private int floor() {
    return (minExponent + FLOAT_BIAS) << FLOAT_MANTISSA_BITS;
  }
}
