package dev.foreword.internal.holdout;

import dev.foreword.text.Corpus;
import java.util.Arrays;
import java.util.List;

/** The held-out lines. Their duplicates are excluded from training too, to prevent leakage. */
public final class HeldOutLines {
  private final List<String> lines;
  private final long[] hashes;

  /** A line and its copies have one of these hashes, which are in ascending order. */
  HeldOutLines(List<String> lines, long[] hashes) {
    this.lines = List.copyOf(lines);
    this.hashes = hashes;
  }

  /** In hash order, which is independent of their order in the text. */
  public List<String> lines() {
    return lines;
  }

  /** Whether a line with this hash must be kept from training. */
  public boolean contains(long hash) {
    return Arrays.binarySearch(hashes, hash) >= 0;
  }

  /** The lines as a text to read. */
  public static Corpus text(List<String> lines) {
    return Corpus.ofText(String.join("\n", lines));
  }
}
