package dev.foreword.internal.input.decode;

import dev.foreword.ForewordException;
import dev.foreword.internal.error.Remedy;
import dev.foreword.internal.io.FileErrors;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Drives a {@link CharsetDecoder} over a stream, as {@link Decoding#reader} promises. */
public final class DecodingReader extends Reader {
  private static final int BUFFER_BYTES = 1 << 16;

  private final String name;
  private final InputStream in;
  private final Decoding decoding;
  private final LongConsumer onSkipped;

  /** Input that can be read again has its lines counted only after a failure, in a second pass. */
  private final @Nullable Supplier<InputStream> reopen;

  private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_BYTES).limit(0);

  /** Text decoded ahead: by {@link #ready}, or because a surrogate pair may not fit a read of 1. */
  private final CharBuffer ahead = CharBuffer.allocate(2).limit(0);

  private @Nullable CharsetDecoder decoder;
  private boolean streamEnded;
  private boolean closed;
  private int invalidLength;
  private long skipped;
  private long bytesRead;
  private long line = 1;
  private char previous;

  public DecodingReader(
      String name,
      InputStream in,
      Decoding decoding,
      LongConsumer onSkipped,
      @Nullable Supplier<InputStream> reopen) {
    this.name = name;
    this.in = in;
    this.decoding = decoding;
    this.onSkipped = onSkipped;
    this.reopen = reopen;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, buffer.length);
    requireOpen();
    if (length == 0) {
      return 0;
    }
    CharBuffer out = CharBuffer.wrap(buffer, offset, length);
    if (length == 1 && !ahead.hasRemaining()) {
      decodeAhead(true);
    }
    while (ahead.hasRemaining() && out.hasRemaining()) {
      out.put(ahead.get());
    }
    if (length > 1) {
      decode(out, out.position() == offset);
    }
    if (out.position() > offset) {
      return out.position() - offset;
    }
    if (invalidLength > 0) {
      throw invalidBytes();
    }
    return -1;
  }

  /** True only if a whole character has arrived, or the bytes that will make a read fail. */
  @Override
  public boolean ready() throws IOException {
    requireOpen();
    if (!ahead.hasRemaining()) {
      decodeAhead(false);
    }
    return ahead.hasRemaining() || invalidLength > 0;
  }

  @Override
  public void close() {
    closed = true;
    try {
      in.close();
    } catch (IOException e) {
      throw FileErrors.reading(name, e);
    }
  }

  public long bytesRead() {
    return bytesRead;
  }

  private void requireOpen() throws IOException {
    if (closed) {
      throw new IOException(name + " is closed");
    }
  }

  private void decodeAhead(boolean mayWait) {
    decode(ahead.clear(), mayWait);
    ahead.flip();
  }

  /** Decodes what has arrived. If it may wait, it does so only until there is something to give. */
  private void decode(CharBuffer out, boolean mayWait) {
    int start = out.position();
    try {
      while (invalidLength == 0 && decodeBuffered(out) && !streamEnded) {
        boolean empty = out.position() == start;
        boolean mayRead = reopen != null || (empty && (mayWait || in.available() > 0));
        if (!mayRead) {
          break;
        }
        fill();
      }
    } catch (IOException e) {
      throw FileErrors.reading(name, e);
    }
    if (reopen == null && !decoding.skipInvalid()) {
      countLines(out.array(), start, out.position());
    }
  }

  /** Returns true if it stopped for want of bytes, and not for want of room or at invalid ones. */
  private boolean decodeBuffered(CharBuffer out) {
    if (decoder == null) {
      if (!streamEnded && ByteOrderMark.isUndecided(bytes.array(), bytes.limit())) {
        return true;
      }
      decoder = chooseCharset().newDecoder();
    }
    boolean utf8 = decoder.charset().equals(StandardCharsets.UTF_8);
    while (true) {
      CoderResult result =
          utf8 && !streamEnded
              ? Utf8Slices.decode(decoder, bytes, out)
              : decoder.decode(bytes, out, streamEnded);
      if (!result.isError()) {
        return result.isUnderflow();
      }
      // After a lone surrogate, the UTF-16 decoder blames the good character behind it too.
      boolean utf16 = decoder.charset().name().contains("UTF-16");
      int length = utf16 ? Math.min(2, result.length()) : result.length();
      if (!decoding.skipInvalid()) {
        invalidLength = length;
        return false;
      }
      bytes.position(bytes.position() + length);
      skipped += length;
      onSkipped.accept(skipped);
    }
  }

  private Charset chooseCharset() {
    ByteOrderMark mark = ByteOrderMark.of(bytes.array(), bytes.limit());
    if (mark == null) {
      UnmarkedUnicode.requireMatchingCharset(
          name, bytes.array(), bytes.limit(), decoding.charset());
      return decoding.charset();
    }
    bytes.position(mark.length());
    return mark.charset();
  }

  private void fill() throws IOException {
    bytes.compact().flip();
    int count = in.read(bytes.array(), bytes.limit(), bytes.capacity() - bytes.limit());
    streamEnded = count < 0;
    bytes.limit(bytes.limit() + Math.max(count, 0));
    bytesRead += Math.max(count, 0);
  }

  private void countLines(char[] text, int from, int to) {
    for (int i = from; i < to; i++) {
      char c = text[i];
      if (c <= '\r' && (c == '\r' || (c == '\n' && (i == from ? previous : text[i - 1]) != '\r'))) {
        line++;
      }
    }
    if (to > from) {
      previous = text[to - 1];
    }
  }

  private ForewordException invalidBytes() throws IOException {
    if (reopen != null) {
      try (Reader counting = decoding.reader(name, reopen.get())) {
        counting.skip(Long.MAX_VALUE);
      }
      return FileErrors.refusal(name + " changed while it was being read; try again");
    }
    String hex =
        HexFormat.ofDelimiter(" ")
            .withPrefix("0x")
            .withUpperCase()
            .formatHex(bytes.array(), bytes.position(), bytes.position() + invalidLength);
    return FileErrors.refusal(
        name
            + ", line "
            + line
            + ": "
            + hex
            + " is not valid "
            + Objects.requireNonNull(decoder).charset().name()
            + "; name the right encoding with "
            + Remedy.ENCODING
            + " (often windows-1252), or drop such bytes with "
            + Remedy.SKIP_INVALID);
  }
}
