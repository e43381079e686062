package dev.foreword.internal.input.decode;

import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.LongConsumer;

/**
 * How bytes become text. A byte order mark overrides the charset, and is removed; nothing else is
 * changed or guessed.
 *
 * @param charset the encoding of input that has no byte order mark
 * @param skipInvalid whether bytes that are not valid in the encoding are dropped, not refused
 */
public record Decoding(Charset charset, boolean skipInvalid) {
  /** The default: UTF-8, with invalid bytes refused. */
  public static final Decoding UTF_8 = new Decoding(StandardCharsets.UTF_8, false);

  /**
   * Reads a stream as text. The reader waits for input only when it has nothing to return, so it
   * suits interactive use. It reports every failure as a {@link dev.foreword.ForewordException},
   * after the text that came before it. It is for one thread at a time, and closing it closes the
   * stream.
   *
   * @param name what messages call the input
   */
  public Reader reader(String name, InputStream in) {
    return reader(name, in, skipped -> {});
  }

  /** The same, telling {@code skipped} the reader's total of dropped bytes whenever it grows. */
  public Reader reader(String name, InputStream in, LongConsumer skipped) {
    return new DecodingReader(name, in, this, skipped, null);
  }
}
