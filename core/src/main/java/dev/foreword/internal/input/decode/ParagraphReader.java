package dev.foreword.internal.input.decode;

import dev.foreword.internal.token.Characters;
import java.io.IOException;
import java.io.Reader;

/** Puts each paragraph of wrapped prose on one line. A blank line ends a paragraph. */
public final class ParagraphReader extends Reader {
  private final Reader lines;
  private final char[] buffer = new char[1 << 13];
  private int position;
  private int length;

  /** Since the last character that was passed on; a text starts as if after a blank line. */
  private int lineEnds = 2;

  private boolean afterReturn;
  private char last;
  private char beforeLast;

  private ParagraphReader(Reader lines) {
    this.lines = lines;
  }

  /** A second joining would run the paragraphs together. */
  public static Reader of(Reader lines) {
    return lines instanceof ParagraphReader ? lines : new ParagraphReader(lines);
  }

  /** Waits for input only when it has nothing to return. */
  @Override
  public int read(char[] into, int offset, int most) throws IOException {
    int at = offset;
    while (at < offset + most) {
      if (position == length) {
        position = 0;
        length = at > offset ? 0 : Math.max(0, lines.read(buffer));
        if (length == 0) {
          return at > offset ? at - offset : -1;
        }
      }
      int next = take();
      if (next >= 0) {
        into[at++] = (char) next;
      }
    }
    return most;
  }

  /** The character to pass on for the next one that was read, or -1. */
  private int take() {
    char c = buffer[position++];
    boolean secondOfPair = afterReturn && c == '\n';
    afterReturn = c == '\r';
    if (Characters.isLineEnd(c)) {
      return !secondOfPair && lineEnds < 2 && ++lineEnds == 2 ? '\n' : -1;
    }
    // Indents go, and so do the marks that quote an e-mail.
    if (lineEnds > 0 && (Characters.isSpace(c) || c == '>')) {
      return -1;
    }
    boolean splitsWord = last == '-' && Character.isLetter(beforeLast) && Character.isLetter(c);
    if (lineEnds == 1 && !splitsWord && !Characters.isSpace(last)) {
      position--;
      c = ' ';
    }
    lineEnds = 0;
    beforeLast = last;
    last = c;
    return c;
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
