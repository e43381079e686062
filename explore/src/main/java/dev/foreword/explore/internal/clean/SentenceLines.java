package dev.foreword.explore.internal.clean;

import dev.foreword.explore.clean.Cleaner;
import dev.foreword.explore.clean.Cleaning;
import dev.foreword.internal.token.Term;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;

/** Prints one thread's terms, a piece of the corpus at a time. */
public final class SentenceLines extends CleaningSink {
  private static final char[] GAP_MARK = (" " + Cleaner.GAP_MARK).toCharArray();

  private final boolean marksGaps;
  private char[] text = new char[1 << 12];
  private int length;

  /**
   * The cleaned terms end to end, each after a space. Separate strings would cause CPU cache
   * misses.
   */
  private char[] terms = {};

  private int[] starts = new int[1 << 10];
  private int copied = Term.RESERVED.size();

  public SentenceLines(Cleaning cleaning, CleanedSpellings spellings, boolean marksGaps) {
    super(cleaning, spellings);
    this.marksGaps = marksGaps;
  }

  @Override
  void term(int id) {
    while (copied <= id) {
      copyNextTerm();
    }
    append(terms, starts[id], starts[id + 1]);
  }

  @Override
  void gap() {
    if (marksGaps) {
      append(GAP_MARK, 0, GAP_MARK.length);
    }
  }

  private void copyNextTerm() {
    String term = spellings.term(copied);
    int start = starts[copied++];
    int end = start + 1 + term.length();
    terms = end > terms.length ? Arrays.copyOf(terms, 2 * end) : terms;
    starts = copied == starts.length ? Arrays.copyOf(starts, 2 * copied) : starts;
    terms[start] = ' ';
    term.getChars(0, term.length(), terms, start + 1);
    starts[copied] = end;
  }

  /** Appends a space and a term, or at the start of a line the term alone. */
  private void append(char[] source, int space, int end) {
    int start = length == 0 || text[length - 1] == '\n' ? space + 1 : space;
    // Leaves room for a line end too.
    if (length + end - start >= text.length) {
      text = Arrays.copyOf(text, 2 * (length + end - start));
    }
    System.arraycopy(source, start, text, length, end - start);
    length += end - start;
  }

  @Override
  void sentenceEnd() {
    if (length == 0 || text[length - 1] != '\n') {
      text[length++] = '\n';
    }
  }

  /** The piece so far. The next one starts empty. */
  public char[] take() {
    flush();
    char[] piece = Arrays.copyOf(text, length);
    length = 0;
    return piece;
  }

  /** A piece may start inside a sentence, so its first separator is settled here. */
  public static final class Joiner {
    private final Writer out;
    private boolean lineOpen;

    public Joiner(Writer out) {
      this.out = out;
    }

    public void write(char[] piece) {
      if (piece.length == 0) {
        return;
      }
      try {
        if (lineOpen && piece[0] != '\n') {
          out.write(' ');
        }
        int start = !lineOpen && piece[0] == '\n' ? 1 : 0;
        out.write(piece, start, piece.length - start);
        lineOpen = piece[piece.length - 1] != '\n';
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
