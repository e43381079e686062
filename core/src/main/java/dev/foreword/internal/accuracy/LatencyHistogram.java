package dev.foreword.internal.accuracy;

/** A histogram of durations, in steps of about 2%. */
final class LatencyHistogram {
  /** A bucket is the top of a float: its exponent and five bits of its mantissa. */
  private static final int DROPPED_BITS = 18;

  private static final int FIRST = Float.floatToRawIntBits(1) >>> DROPPED_BITS;
  private static final float LONGEST_NANOS = 0x1p37f;

  private final long[] counts = new long[bucket(LONGEST_NANOS) + 1];
  private long total;

  void add(long nanos) {
    counts[bucket(Math.max(1, Math.min(LONGEST_NANOS, (float) nanos)))]++;
    total++;
  }

  void add(LatencyHistogram other) {
    for (int i = 0; i < counts.length; i++) {
      counts[i] += other.counts[i];
    }
    total += other.total;
  }

  /** The microseconds that this share of the durations stay within, or NaN if there are none. */
  double micros(double share) {
    long seen = 0;
    for (int i = 0; total > 0 && i < counts.length; i++) {
      seen += counts[i];
      if ((double) seen >= share * (double) total) {
        return Float.intBitsToFloat((i + FIRST) << DROPPED_BITS | 1 << (DROPPED_BITS - 1)) / 1000.0;
      }
    }
    return Double.NaN;
  }

  private static int bucket(float nanos) {
    return (Float.floatToRawIntBits(nanos) >>> DROPPED_BITS) - FIRST;
  }
}
