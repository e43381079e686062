package dev.foreword.internal.holdout;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * The different lines that come first in a seed's order. Since that order follows from a line's
 * words, the sample does not depend on the threads, nor on the order, ends or repeats of the lines.
 */
public final class LineSample {
  /** The fewest lines that give an interval. */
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
  private long lastPlace = Long.MAX_VALUE;

  public LineSample(long wantedWords) {
    this.wantedWords = wantedWords;
  }

  public boolean wants(long place) {
    return place <= lastPlace;
  }

  public void add(long place, String text, int wordCount) {
    words += lines.containsKey(place) ? 0 : wordCount;
    lines.merge(place, new Line(text, wordCount), Line::first);
    while (lines.size() > MIN_LINES
        && words - lines.lastEntry().getValue().words() >= SHARE * wantedWords) {
      words -= lines.pollLastEntry().getValue().words();
      lastPlace = lines.lastKey();
    }
  }

  void add(LineSample other) {
    other.lines.forEach((place, line) -> add(place, line.text(), line.words()));
  }

  int size() {
    return lines.size();
  }

  /** The first lines. They bar every line whose hash is the place of one. */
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
        chosen, lines.keySet().stream().limit(chosen.size()).mapToLong(place -> place).toArray());
  }
}
