package dev.foreword.internal.input.decode;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/**
 * Feeds the JDK's UTF-8 decoder in slices. The decoder is vectorised only for the ASCII at the
 * start of a call, so in one large call a single curly quote would slow all the text behind it.
 */
final class Utf8Slices {
  private static final int SLICE_BYTES = 96;

  private Utf8Slices() {}

  /** Does what {@code decoder.decode(in, out, false)} does. */
  static CoderResult decode(CharsetDecoder decoder, ByteBuffer in, CharBuffer out) {
    int end = in.limit();
    CoderResult result;
    do {
      in.limit(Math.min(end, in.position() + SLICE_BYTES));
      result = decoder.decode(in, out, false);
    } while (result.isUnderflow() && in.limit() < end);
    in.limit(end);
    return result;
  }
}
