package dev.foreword.explore.internal.sample;

import dev.foreword.explore.internal.stats.TextStreamer;
import dev.foreword.internal.token.Characters;
import java.io.IOException;
import java.io.Reader;
import java.util.function.BooleanSupplier;

/** Reads only the chosen lines, with their own line ends. It never holds a whole line. */
public final class LineFilterReader extends Reader {
  private final Reader in;
  private final BooleanSupplier selection;
  private final TextStreamer.Sink others;
  private boolean midLine;
  private boolean afterReturn;
  private boolean chosen;
  private char lastChosen;
  private char lastOther;

  /** The lines that are not chosen go to {@code others}. */
  public LineFilterReader(Reader in, BooleanSupplier selection, TextStreamer.Sink others) {
    this.in = in;
    this.selection = selection;
    this.others = others;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    while (true) {
      int read = in.read(buffer, offset, length);
      int kept = read <= 0 ? read : filter(buffer, offset, offset + read) - offset;
      if (read <= 0 || kept > 0) {
        return kept;
      }
    }
  }

  /** Moves the chosen text to the front, and returns its end. */
  private int filter(char[] text, int from, int to) {
    int kept = from;
    for (int start = from, end; start < to; start = end) {
      boolean endsReturn = afterReturn && text[start] == '\n';
      boolean startsLine = !midLine && !endsReturn;
      if (startsLine) {
        chosen = selection.getAsBoolean();
      }
      end = start;
      while (end < to && !Characters.isLineEnd(text[end])) {
        end++;
      }
      midLine = end == to;
      afterReturn = !midLine && text[end] == '\r';
      end += midLine ? 0 : 1;
      // An empty line must not join a lone CR that it now follows into one CRLF.
      if (startsLine && text[start] == '\n' && (chosen ? lastChosen : lastOther) == '\r') {
        text[start] = '\r';
      }
      if (chosen) {
        lastChosen = text[end - 1];
        System.arraycopy(text, start, text, kept, end - start);
        kept += end - start;
      } else {
        lastOther = text[end - 1];
        others.add(text, start, end);
      }
    }
    return kept;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
