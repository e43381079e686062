package dev.foreword.explore.internal.stats;

import dev.foreword.explore.stats.LineLengths;
import dev.foreword.explore.stats.TextStats;
import dev.foreword.internal.token.Characters;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Gathers the statistics of a text that arrives in pieces, cut anywhere. */
public final class TextStatsCollector implements TextStreamer.Sink {
  /** Lines this long are few enough to count in a map. */
  private static final int LONG_LINE = 4096;

  private final Map<Long, Long> longLines = new HashMap<>();
  private long[] shortLines = {};
  private long utf8Bytes;
  private long words;
  private long lineLength;
  private int inWord;
  private boolean lineOpen;
  private boolean afterReturn;
  private char highSurrogate;

  @Override
  public void add(char[] text, int from, int to) {
    utf8Bytes += to - from;
    for (int at = from; at < to; ) {
      at = addPrintableAscii(text, at, to);
      if (at < to) {
        addOther(text[at++]);
      }
    }
  }

  /** Has no branch on whether a character is a space, which no processor can predict. */
  private int addPrintableAscii(char[] text, int from, int to) {
    int starts = 0;
    int previous = inWord;
    int at = from;
    for (; at < to && (char) (text[at] - ' ') < 0x7F - ' '; at++) {
      int visible = (' ' - text[at]) >>> 31;
      starts += visible & ~previous;
      previous = visible;
    }
    if (at > from) {
      words += starts;
      inWord = previous;
      lineLength += at - from;
      lineOpen = true;
      afterReturn = false;
    }
    return at;
  }

  private void addOther(char c) {
    utf8Bytes += c < 0x80 ? 0 : c < 0x800 || Character.isSurrogate(c) ? 1 : 2;
    boolean endsReturn = afterReturn && c == '\n';
    afterReturn = c == '\r';
    if (Characters.isLineEnd(c)) {
      if (!endsReturn) {
        endLine();
      }
      return;
    }
    lineOpen = true;
    if (Character.isHighSurrogate(c)) {
      highSurrogate = c;
    } else if (c != 0) {
      lineLength++;
      int codePoint = Character.isLowSurrogate(c) ? Character.toCodePoint(highSurrogate, c) : c;
      if (Characters.isSpace(c)) {
        inWord = 0;
      } else if (inWord == 0 && !Characters.isInvisible(codePoint)) {
        words++;
        inWord = 1;
      }
    }
  }

  private void endLine() {
    if (lineLength >= LONG_LINE) {
      longLines.merge(lineLength, 1L, Long::sum);
    } else {
      if (lineLength >= shortLines.length) {
        shortLines = Arrays.copyOf(shortLines, 2 * (int) lineLength + 1);
      }
      shortLines[(int) lineLength]++;
    }
    lineLength = 0;
    inWord = 0;
    lineOpen = false;
  }

  /** Whether the text so far stops inside a line. */
  public boolean isLineOpen() {
    return lineOpen;
  }

  /** Ends the text, and gives its statistics, with the size that it has in UTF-8. */
  public TextStats finish(String name) {
    if (lineOpen) {
      endLine();
    }
    Map<Long, Long> lines = new HashMap<>(longLines);
    for (int length = 0; length < shortLines.length; length++) {
      if (shortLines[length] > 0) {
        lines.put((long) length, shortLines[length]);
      }
    }
    return new TextStats(name, utf8Bytes, words, new LineLengths(lines));
  }
}
