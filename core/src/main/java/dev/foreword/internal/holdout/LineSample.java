package dev.foreword.internal.holdout;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * A bottom-k sample: the distinct lines with the smallest hashes. A hash depends only on a line's
 * words, so the sample is independent of the threads, and of the order, ends and repeats of the
 * lines.
 */
public final class LineSample {
  /** The fewest lines that give a confidence interval. */
  public static final int MIN_HELD_OUT = 10;

  /** As many must be left to learn from. */
  static final int MIN_LINES = 2 * MIN_HELD_OUT;

  /** At most one word in this many is held out, unless that makes too few lines. */
  private static final int SHARE = 10;

  private record Line(String text, int words) {
    Line first(Line other) {
      return text.compareTo(other.text) <= 0 ? this : other;
    }
  }

  private final TreeMap<Long, Line> lines = new TreeMap<>();
  private final long wantedWords;
  private long words;
  private long maxHash = Long.MAX_VALUE;

  public LineSample(long wantedWords) {
    this.wantedWords = wantedWords;
  }

  public boolean wants(long hash) {
    return hash <= maxHash;
  }

  public void add(long hash, String text, int wordCount) {
    words += lines.containsKey(hash) ? 0 : wordCount;
    lines.merge(hash, new Line(text, wordCount), Line::first);
    while (lines.size() > MIN_LINES
        && words - lines.lastEntry().getValue().words() >= SHARE * wantedWords) {
      words -= lines.pollLastEntry().getValue().words();
      maxHash = lines.lastKey();
    }
  }

  public void add(LineSample other) {
    other.lines.forEach((hash, line) -> add(hash, line.text(), line.words()));
  }

  int size() {
    return lines.size();
  }

  /** The lines with the smallest hashes, up to the wanted number of words. */
  public HeldOutLines heldOut() {
    List<String> chosen = new ArrayList<>();
    long left = Math.min(wantedWords, words / SHARE);
    for (Line line : lines.values()) {
      if ((left <= 0 && chosen.size() >= MIN_HELD_OUT) || chosen.size() >= lines.size() / 2) {
        break;
      }
      chosen.add(line.text());
      left -= line.words();
    }
    return new HeldOutLines(
        chosen, lines.keySet().stream().limit(chosen.size()).mapToLong(hash -> hash).toArray());
  }
}
