package dev.foreword.neural.internal.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.holdout.LineHash;
import java.util.function.Consumer;

/**
 * A line of a spool, with its end, or a part of a long line: what is held out whole or not at all.
 * One instance moves through the text.
 */
final class LineSpan {
  /** A longer line is cut at the next space, so that a book on one line can be divided too. */
  private static final int LONG = 1500;

  /** With no space, it is cut here. */
  private static final int LONGEST = CorpusCopy.BLOCK / 4;

  long start;
  int length;

  /** A rough count, for sizing alone. Tokenizing would take ten times as long. */
  int words;

  /** Of its letters alone, with A to Z in either case, so that near copies have the same. */
  long hash;

  private byte[] block = {};
  private int offset;

  private LineSpan() {}

  static void forEach(CorpusCopy copy, Consumer<LineSpan> visitor) {
    LineSpan span = new LineSpan();
    for (; span.start < copy.size(); span.start += span.length, span.offset += span.length) {
      int left = span.block.length - span.offset;
      if (left < LONGEST && span.start + left < copy.size()) {
        span.block = copy.read(span.start, CorpusCopy.BLOCK);
        span.offset = 0;
      }
      span.scan();
      visitor.accept(span);
    }
  }

  String text() {
    return new String(block, offset, length, UTF_8).stripTrailing();
  }

  private void scan() {
    int end = Math.min(block.length, offset + LONGEST);
    int at = offset;
    long letters = 0;
    int found = 0;
    for (boolean inWord = false; at < end; ) {
      int next = block[at++];
      int small = next | ('a' - 'A');
      if (next < 0 || (small >= 'a' && small <= 'z')) {
        letters = 131 * letters + (next < 0 ? next : small);
        found += inWord ? 0 : 1;
        inWord = true;
      } else if (next == '\n' || next == '\r' || (next == ' ' && at - offset > LONG)) {
        break;
      } else {
        inWord &= next > ' ';
      }
    }
    while (at < block.length && (block[at] & 0xC0) == 0x80) {
      at--; // inside a character
    }
    length = at - offset;
    words = found;
    hash = LineHash.finish(letters);
  }
}
