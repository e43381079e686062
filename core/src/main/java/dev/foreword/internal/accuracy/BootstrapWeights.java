package dev.foreword.internal.accuracy;

import java.util.Random;

/**
 * The Poisson bootstrap: each line is drawn a Poisson(1) number of times in each resample, so lines
 * can be resampled as they stream past. A line reads its weights from a random offset in one table,
 * which is far cheaper than a draw for each resample.
 */
final class BootstrapWeights {
  static final int RESAMPLES = 1000;
  private static final int OFFSETS = 1 << 16;

  private final Random random;
  private final long[] table = new long[OFFSETS + RESAMPLES];
  private int offset;

  BootstrapWeights(long seed) {
    random = new Random(seed);
    double threshold = StrictMath.exp(-1);
    for (int i = 0; i < table.length; i++) {
      for (double left = random.nextDouble(); left > threshold; left *= random.nextDouble()) {
        table[i]++;
      }
    }
  }

  void nextLine() {
    offset = random.nextInt(OFFSETS);
  }

  /** Adds one of the line's counts to each resample's sum, as often as the line is drawn there. */
  void add(long count, long[] sums) {
    for (int i = 0; count != 0 && i < RESAMPLES; i++) {
      sums[i] += count * table[offset + i];
    }
  }
}
