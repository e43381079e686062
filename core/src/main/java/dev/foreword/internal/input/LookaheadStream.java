package dev.foreword.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** A stream whose first bytes can be looked at before they are read, and that counts its bytes. */
final class LookaheadStream extends InputStream {
  private static final int HEAD_BYTES = 4096;

  private final InputStream in;
  private final LongConsumer onRead;
  private final byte[] head = new byte[HEAD_BYTES];
  private int headLength;
  private long position;

  /** The bytes that were read before the head. */
  private long before;

  /** A terminal signals its end only once, and would wait again if asked again. */
  private boolean ended;

  /** Tells {@code onRead} how many bytes have been read in all, after each read. */
  LookaheadStream(InputStream in, LongConsumer onRead) {
    this.in = in;
    this.onRead = onRead;
  }

  /**
   * The first bytes. Call it before reading.
   *
   * @param isPipe whether the rest may be slow to come, so that one whole line has to do
   */
  byte[] head(boolean isPipe) throws IOException {
    while (!ended && headLength < HEAD_BYTES && !(isPipe && endsLine() && in.available() == 0)) {
      int count = in.read(head, headLength, HEAD_BYTES - headLength);
      ended = count < 0;
      headLength += Math.max(count, 0);
    }
    return Arrays.copyOf(head, headLength);
  }

  /** Makes the next byte the first of the head. */
  void restartHead() {
    int used = (int) Math.min(position, headLength);
    headLength -= used;
    System.arraycopy(head, used, head, 0, headLength);
    before += position;
    position = 0;
  }

  private boolean endsLine() {
    return headLength > 0 && head[headLength - 1] == '\n';
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count;
    if (position < headLength) {
      count = Math.min(length, headLength - (int) position);
      System.arraycopy(head, (int) position, buffer, offset, count);
    } else {
      count = ended ? -1 : in.read(buffer, offset, length);
      ended = count < 0;
    }
    position += Math.max(count, 0);
    onRead.accept(before + position);
    return count;
  }

  @Override
  public int available() throws IOException {
    if (position < headLength) {
      return headLength - (int) position;
    }
    return ended ? 0 : in.available();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
