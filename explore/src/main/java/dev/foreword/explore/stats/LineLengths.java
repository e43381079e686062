package dev.foreword.explore.stats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** How many lines there are of each length, in code points and without the line end. Immutable. */
public final class LineLengths {
  private final long[] lengths;
  private final long[] counts;

  /** From the number of lines of each length. */
  public LineLengths(Map<Long, Long> linesByLength) {
    lengths = new long[linesByLength.size()];
    counts = new long[lengths.length];
    int i = 0;
    for (Map.Entry<Long, Long> entry : new TreeMap<>(linesByLength).entrySet()) {
      lengths[i] = entry.getKey();
      counts[i++] = entry.getValue();
    }
  }

  static LineLengths sum(List<LineLengths> parts) {
    Map<Long, Long> all = new HashMap<>();
    for (LineLengths part : parts) {
      for (int i = 0; i < part.lengths.length; i++) {
        all.merge(part.lengths[i], part.counts[i], Long::sum);
      }
    }
    return new LineLengths(all);
  }

  public long lines() {
    return shorterThan(Long.MAX_VALUE);
  }

  /** The number of lines with fewer characters than this. */
  public long shorterThan(long length) {
    long lines = 0;
    for (int i = 0; i < lengths.length && lengths[i] < length; i++) {
      lines += counts[i];
    }
    return lines;
  }

  public long characters() {
    long characters = 0;
    for (int i = 0; i < lengths.length; i++) {
      characters += lengths[i] * counts[i];
    }
    return characters;
  }

  public long longest() {
    return lengths.length == 0 ? 0 : lengths[lengths.length - 1];
  }

  /** The mean, or 0 without lines. */
  public double mean() {
    return (double) characters() / (double) Math.max(1, lines());
  }

  /** The standard deviation with n - 1 as the divisor, as in R, or 0 for fewer than two lines. */
  public double standardDeviation() {
    double mean = mean();
    double squares = 0;
    for (int i = 0; i < lengths.length; i++) {
      double deviation = (double) lengths[i] - mean;
      squares += deviation * deviation * (double) counts[i];
    }
    return Math.sqrt(squares / (double) Math.max(1, lines() - 1));
  }

  /** The least length that this share of the lines, from 0 to 1, does not exceed. */
  public long quantile(double share) {
    double wanted = share * (double) lines();
    long lines = 0;
    for (int i = 0; i < lengths.length; i++) {
      lines += counts[i];
      if (lines >= wanted) {
        return lengths[i];
      }
    }
    return 0;
  }

  /**
   * The largest difference, at any length, between the shares of the two texts' lines that are no
   * longer: the Kolmogorov-Smirnov distance. It is 0 for equal distributions, and at most 1.
   */
  public double distanceTo(LineLengths other) {
    double ownLines = (double) lines();
    double otherLines = (double) other.lines();
    double difference = 0;
    double largest = 0;
    for (int i = 0, j = 0; i < lengths.length || j < other.lengths.length; ) {
      long length = Math.min(lengthAt(i), other.lengthAt(j));
      difference += lengthAt(i) == length ? (double) counts[i++] / ownLines : 0;
      difference -= other.lengthAt(j) == length ? (double) other.counts[j++] / otherLines : 0;
      largest = Math.max(largest, Math.abs(difference));
    }
    return largest;
  }

  private long lengthAt(int i) {
    return i < lengths.length ? lengths[i] : Long.MAX_VALUE;
  }
}
