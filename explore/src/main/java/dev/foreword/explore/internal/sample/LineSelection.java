package dev.foreword.explore.internal.sample;

import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/** Ways to decide, line after line, whether to take it. */
public final class LineSelection {
  private LineSelection() {}

  /** Each file has its own stream, so threads do not matter and short files are not all alike. */
  public static SplittableRandom random(long seed, int file) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + file).split();
  }

  public static BooleanSupplier byRate(double rate, SplittableRandom random) {
    return () -> random.nextDouble() < rate;
  }

  /** Takes {@code wanted} of the {@code lines}, with every such choice equally likely. */
  public static BooleanSupplier exactly(long wanted, long lines, SplittableRandom random) {
    return new BooleanSupplier() {
      private long missing = wanted;
      private long left = lines;

      @Override
      public boolean getAsBoolean() {
        boolean takes = left > 0 && random.nextLong(left--) < missing;
        missing -= takes ? 1 : 0;
        return takes;
      }
    };
  }
}
