package dev.foreword.text;

import dev.foreword.ForewordException;
import dev.foreword.io.FileErrors;
import dev.foreword.io.FileKind;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** An opened input with its compression taken off, and the verdict on whether it is text. */
final class Content implements Closeable {
  /** Two layers come about when a browser or server compresses a compressed file. */
  private static final int MAX_LAYERS = 3;

  private final String name;
  private final Lookahead stream;
  private final byte[] head;
  private final boolean compressed;

  private Content(String name, Lookahead stream, byte[] head, boolean compressed) {
    this.name = name;
    this.stream = stream;
    this.head = head;
    this.compressed = compressed;
  }

  /**
   * Takes over the stream, and closes it on failure.
   *
   * @param live whether the stream is a pipe
   * @param onRead hears how many of the stream's bytes have been used
   */
  static Content of(String name, InputStream stored, boolean live, LongConsumer onRead)
      throws IOException {
    Lookahead stream = new Lookahead(stored, onRead);
    try {
      byte[] head = stream.head(live);
      int layers = 0;
      for (Format format = Format.of(head); format.isCompressed(); format = Format.of(head)) {
        if (++layers > MAX_LAYERS) {
          throw new IOException("it is compressed more than " + MAX_LAYERS + " times; unpack it");
        }
        stream = new Lookahead(Decompressor.open(format, stream), read -> {});
        head = stream.head(false);
      }
      return new Content(name, stream, head, layers > 0);
    } catch (IOException | RuntimeException e) {
      stream.close();
      throw e;
    }
  }

  InputStream stream() {
    return stream;
  }

  boolean wasCompressed() {
    return compressed;
  }

  /** The one that its byte order mark names, or else the given one. */
  Charset charset(Charset given) {
    ByteOrderMark mark = ByteOrderMark.of(head, head.length);
    return mark == null ? given : mark.charset();
  }

  boolean isZip() {
    return Format.of(head) == Format.ZIP;
  }

  @Nullable FileKind ownKind() {
    return FileKind.of(head);
  }

  /**
   * Refuses anything but text.
   *
   * @param found whether the input was found in a folder or archive, and not named by the user
   */
  void requireText(Charset charset, boolean found) {
    FileKind own = ownKind();
    if (own != null) {
      throw FileErrors.refusal(
          name + " is " + own.description() + ", not text; check the order of the arguments");
    }
    Format format = Format.of(head);
    if (format != Format.TEXT) {
      throw notText(name, format, found);
    }
    if (ByteOrderMark.of(head, head.length) == null) {
      WideText.requireFit(name, head, head.length, charset);
      if (Format.looksBinary(head, charset)) {
        throw notText(name, Format.BINARY, found);
      }
    }
  }

  static ForewordException notText(String name, Format format, boolean found) {
    String advice =
        switch (format) {
          case ZIP -> " inside a pipe or another archive; save it as a file, and name that";
          case OTHER_ARCHIVE -> ", not text; unpack it and name the folder";
          case OTHER_MODEL -> ", not text; get its ARPA file from that tool, and import that";
          case PDF, WORD, RTF -> ", not plain text; save or export it as plain text";
          case BINARY -> ", not text; if it is UTF-16, name its encoding with --encoding";
          default -> ", not text; name a text file";
        };
    String pick = found ? ", or pick files with --include, as in --include '*.txt'" : "";
    return FileErrors.refusal(name + " is " + format.description() + advice + pick);
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }
}
