package dev.foreword.explore.internal.ngrams;

import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.Iterator;

/**
 * How some n-grams are spread over the lines of a text, so that a line that repeats one cannot make
 * it look typical of the text.
 */
public final class LineDispersion {
  /** Receives an n-gram that occurs in enough lines. */
  public interface Visitor {
    /**
     * The n-gram is the ids from {@code start}.
     *
     * @param scored the count to score it by: the same, unless half of its occurrences or more are
     *     over the cap of their line, in which case those are left out
     */
    void visit(int[] ids, int start, long count, long scored);
  }

  /** The most occurrences that a line counts for, unless it is long. */
  private static final int CAP = 2;

  /** A long line, which may be a whole document, counts for one occurrence in so many words. */
  private static final int WORDS_PER_OCCURRENCE = 50;

  private final RankedNgrams ngrams;
  private final int wantedLines;
  private final long[] counts;
  private final long[] capped;
  private final long[] lines;
  private long linesWithWords;

  /** Reads the text. An n-gram must be in {@code wantedLines}, if the text has that many. */
  public LineDispersion(TokenizedCorpus text, RankedNgrams ngrams, int wantedLines) {
    this.ngrams = ngrams;
    this.wantedLines = wantedLines;
    this.counts = new long[ColumnIndex.count(ngrams)];
    this.capped = new long[counts.length];
    this.lines = new long[counts.length];
    DocumentRows.ofLines(text, ngrams, this::addLine);
  }

  private void addLine(int[] columns, int size, long[] inLine, long words) {
    linesWithWords += Long.signum(words);
    long cap = Math.max(CAP, words / WORDS_PER_OCCURRENCE);
    for (int i = 0; i < size; i++) {
      int column = columns[i];
      counts[column] += inLine[column];
      capped[column] += Math.min(cap, inLine[column]);
      lines[column]++;
    }
  }

  /** The number of lines that an n-gram must be in. */
  public int leastLines() {
    return linesWithWords < wantedLines ? 1 : wantedLines;
  }

  public void forEach(Visitor visitor) {
    Iterator<int[]> records = ngrams.records();
    for (int column = 0; column < counts.length; column++) {
      int[] record = records.next();
      if (lines[column] >= leastLines()) {
        boolean isSpread = 2 * capped[column] > counts[column];
        visitor.visit(record, 1, counts[column], isSpread ? counts[column] : capped[column]);
      }
    }
  }
}
