package dev.foreword.explore.clean;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;

/** Prints one thread's terms, a piece of the corpus at a time. */
final class SentenceLines extends CleaningSink {
  private final boolean marksGaps;
  private char[] text = new char[1 << 12];
  private int length;

  SentenceLines(Cleaning cleaning, Lexicon lexicon, boolean marksGaps) {
    super(cleaning, lexicon);
    this.marksGaps = marksGaps;
  }

  @Override
  void term(int id) {
    append(lexicon.term(id));
  }

  @Override
  void gap() {
    if (marksGaps) {
      append(Cleaner.GAP_MARK);
    }
  }

  private void append(String term) {
    // Leaves room for a line end too.
    if (length + term.length() + 2 > text.length) {
      text = Arrays.copyOf(text, 2 * (length + term.length() + 2));
    }
    if (length > 0 && text[length - 1] != '\n') {
      text[length++] = ' ';
    }
    term.getChars(0, term.length(), text, length);
    length += term.length();
  }

  @Override
  public void endSentence() {
    if (length == 0 || text[length - 1] != '\n') {
      text[length++] = '\n';
    }
  }

  /** The piece so far. The next one starts empty. */
  char[] take() {
    char[] piece = Arrays.copyOf(text, length);
    length = 0;
    return piece;
  }

  /** A piece may start inside a sentence, so its first separator is settled here. */
  static final class Joiner {
    private final Writer out;
    private boolean lineOpen;

    Joiner(Writer out) {
      this.out = out;
    }

    void write(char[] piece) {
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
