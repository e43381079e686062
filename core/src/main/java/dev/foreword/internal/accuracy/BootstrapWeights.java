package dev.foreword.internal.accuracy;

import java.util.Random;

/**
 * How often each line is drawn in each resample: a Poisson number with a mean of 1, so that lines
 * can be resampled as they stream past. A line takes a stretch of one table from a random place,
 * which is far cheaper than a draw for each resample.
 */
final class BootstrapWeights {
  static final int RESAMPLES = 1000;
  private static final int PLACES = 1 << 16;

  private final Random random;
  private final long[] table = new long[PLACES + RESAMPLES];
  private int place;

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
    place = random.nextInt(PLACES);
  }

  /** Adds one of the line's counts to each resample's sum, as often as the line is drawn there. */
  void add(long count, long[] sums) {
    for (int i = 0; count != 0 && i < RESAMPLES; i++) {
      sums[i] += count * table[place + i];
    }
  }
}
