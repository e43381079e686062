package dev.foreword.internal.accuracy;

import dev.foreword.evaluate.Estimate;
import java.util.Arrays;
import java.util.function.Function;

/**
 * A paired bootstrap over lines: the hits in a text and in each of its resamples. The same seed and
 * text draw the same lines for every model.
 */
public final class Bootstrap {
  /** With fewer lines, an interval would mostly show which lines there happen to be. */
  static final int MIN_LINES = 10;

  /** The sums are by resample, and the last is that of the text itself. */
  private static final int ORIGINAL = BootstrapWeights.RESAMPLES;

  private final long[] positions = new long[ORIGINAL + 1];
  private final long[] top1 = new long[ORIGINAL + 1];
  private final long[] top3 = new long[ORIGINAL + 1];
  private long lines;

  void addLine(Hits line, BootstrapWeights weights) {
    lines++;
    weights.nextLine();
    add(line.positions(), positions, weights);
    add(line.top1(), top1, weights);
    add(line.top3(), top3, weights);
  }

  void add(Bootstrap other) {
    lines += other.lines;
    for (int i = 0; i <= ORIGINAL; i++) {
      positions[i] += other.positions[i];
      top1[i] += other.top1[i];
      top3[i] += other.top3[i];
    }
  }

  long lines() {
    return lines;
  }

  long positions() {
    return positions[ORIGINAL];
  }

  Estimate top1() {
    return percent(top1);
  }

  Estimate top3() {
    return percent(top3);
  }

  public Estimate top1Minus(Bootstrap other) {
    return difference(other, each -> each.top1);
  }

  public Estimate top3Minus(Bootstrap other) {
    return difference(other, each -> each.top3);
  }

  private static void add(long count, long[] sums, BootstrapWeights weights) {
    sums[ORIGINAL] += count;
    weights.add(count, sums);
  }

  private Estimate difference(Bootstrap other, Function<Bootstrap, long[]> hits) {
    if (!Arrays.equals(positions, other.positions)) {
      throw new IllegalArgumentException("The evaluations differ in their text or their seed.");
    }
    long[] gained = new long[ORIGINAL + 1];
    Arrays.setAll(gained, i -> hits.apply(this)[i] - hits.apply(other)[i]);
    return percent(gained);
  }

  private Estimate percent(long[] hits) {
    double value = percent(hits, ORIGINAL);
    if (lines < MIN_LINES) {
      return new Estimate(value, Double.NaN, Double.NaN);
    }
    double[] rates = new double[ORIGINAL];
    int drawn = 0;
    for (int i = 0; i < ORIGINAL; i++) {
      if (positions[i] > 0) {
        rates[drawn++] = percent(hits, i);
      }
    }
    Arrays.sort(rates, 0, drawn);
    int outside = drawn / 40;
    return new Estimate(value, rates[outside], rates[drawn - 1 - outside]);
  }

  private double percent(long[] hits, int resample) {
    return 100.0 * (double) hits[resample] / (double) positions[resample];
  }
}
