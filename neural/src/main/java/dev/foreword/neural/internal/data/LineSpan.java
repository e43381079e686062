package dev.foreword.neural.internal.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Consumer;

/**
 * A line of a {@link CorpusCopy} with its line end, or a part of a long line: the unit that is held
 * out. One instance moves through the text.
 */
final class LineSpan {
  /** A longer line is cut at the next space, so that a book on one line can be divided too. */
  private static final int SOFT_LIMIT = 1500;

  /** With no space, it is cut here. */
  private static final int HARD_LIMIT = CorpusCopy.BLOCK / 4;

  private static final int SLOTS = 1 << 24;

  long index;
  long start;
  int length;

  private byte[] block = {};
  private int offset;

  private LineSpan() {}

  static void forEach(CorpusCopy copy, Consumer<LineSpan> visitor) {
    LineSpan span = new LineSpan();
    for (; span.start < copy.size(); span.start += span.length, span.offset += span.length) {
      int left = span.block.length - span.offset;
      if (left < HARD_LIMIT && span.start + left < copy.size()) {
        span.block = copy.read(span.start, CorpusCopy.BLOCK);
        span.offset = 0;
      }
      span.scan();
      visitor.accept(span);
      span.index++;
    }
  }

  /** The index, wrapped around so that a bit set of spans stays within 2 MB. */
  int slot() {
    return (int) (index % SLOTS);
  }

  String text() {
    return new String(block, offset, length, UTF_8).stripTrailing();
  }

  private void scan() {
    int end = Math.min(block.length, offset + HARD_LIMIT);
    int at = offset;
    while (at < end) {
      int next = block[at++];
      if (next == '\n' || next == '\r' || (next == ' ' && at - offset > SOFT_LIMIT)) {
        break;
      }
    }
    while (at < block.length && (block[at] & 0xC0) == 0x80) {
      at--; // inside a character
    }
    length = at - offset;
  }
}
