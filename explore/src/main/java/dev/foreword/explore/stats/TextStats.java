package dev.foreword.explore.stats;

/**
 * The size and shape of one text.
 *
 * @param name the file's name, or "total"
 * @param bytes the size, after any compression is taken off
 * @param words the runs of text between white space, as {@code wc -w} counts them
 * @param lineLengths the lengths of its lines
 */
public record TextStats(String name, long bytes, long words, LineLengths lineLengths) {
  /** Empty lines count, and so does a last line with no line end. */
  public long lines() {
    return lineLengths.lines();
  }

  /** Code points, without line ends and NULs. */
  public long characters() {
    return lineLengths.characters();
  }

  public long longestLine() {
    return lineLengths.longest();
  }

  public double meanLine() {
    return lineLengths.mean();
  }

  public double sdLine() {
    return lineLengths.standardDeviation();
  }
}
