package dev.foreword.explore.internal.sample;

import dev.foreword.ForewordException;
import dev.foreword.internal.input.TextFile;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/** Ways to decide, line after line, whether to take it. */
public final class LineSelection {
  private LineSelection() {}

  /** Returns the rate, or refuses it. */
  public static double checkRate(double rate) {
    if (!(rate > 0 && rate <= 1)) {
      throw new ForewordException("The rate must be above 0 and at most 1, not " + rate + ".");
    }
    return rate;
  }

  /** The sample at this rate of the corpus's file with this index. */
  public static TextFile sample(TextFile file, int index, double rate, long seed) {
    return filter(file, byRate(rate, random(seed, index)));
  }

  /** The lines of the file that the selection takes. */
  public static TextFile filter(TextFile file, BooleanSupplier selection) {
    return file.through(in -> new LineFilterReader(in, selection, (text, from, to) -> {}));
  }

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
