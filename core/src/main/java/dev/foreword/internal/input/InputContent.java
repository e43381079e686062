package dev.foreword.internal.input;

import dev.foreword.ForewordException;
import dev.foreword.internal.error.Remedy;
import dev.foreword.internal.input.decode.ByteOrderMark;
import dev.foreword.internal.input.decode.UnmarkedUnicode;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.FileKind;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.function.LongConsumer;

/** An opened input that is decompressed, and checked for being text. */
final class InputContent implements Closeable {
  /** Two layers come about when a browser or server compresses a compressed file. */
  private static final int MAX_LAYERS = 3;

  /** Text is seldom compressed to less than this part of its size. */
  private static final int HIGH_RATIO = 20;

  private final String name;
  private final LookaheadStream stream;
  private final byte[] head;
  private final boolean compressed;
  private final long dictionaryBytes;
  private final long windowBytes;

  private InputContent(
      String name,
      LookaheadStream stream,
      byte[] head,
      boolean compressed,
      long dictionaryBytes,
      long windowBytes) {
    this.name = name;
    this.stream = stream;
    this.head = head;
    this.compressed = compressed;
    this.dictionaryBytes = dictionaryBytes;
    this.windowBytes = windowBytes;
  }

  /** For a stored file whose progress nobody follows. */
  static InputContent of(String name, InputStream stored) throws IOException {
    return of(name, stored, false, read -> {});
  }

  /**
   * Takes ownership of the stream, and closes it on failure.
   *
   * @param isPipe whether later bytes may be slow to come
   * @param onRead receives how many of the stream's bytes have been used
   */
  static InputContent of(String name, InputStream stored, boolean isPipe, LongConsumer onRead)
      throws IOException {
    LookaheadStream stream = new LookaheadStream(stored, onRead);
    try {
      byte[] head = stream.head(isPipe);
      boolean hadFrames = false;
      int layers = 0;
      long memory =
          stored instanceof ZipArchive.CheckedEntryStream member ? member.unpackingBytes() : 0;
      long window = 0;
      while (true) {
        InputFormat format = InputFormat.of(head);
        if (format == InputFormat.SKIPPABLE_FRAME) {
          skipFrame(stream, head);
          hadFrames = true;
        } else if (!format.isCompressed()) {
          return new InputContent(name, stream, head, layers > 0 || hadFrames, memory, window);
        } else if (++layers > MAX_LAYERS) {
          throw new IOException("it is compressed more than " + MAX_LAYERS + " times; unpack it");
        } else {
          Decompressor unpacked = Decompressor.open(format, stream);
          if (format == InputFormat.ZSTD) {
            window += unpacked.memoryBytes();
          } else {
            memory += unpacked.memoryBytes();
          }
          stream = new LookaheadStream(unpacked, read -> {});
        }
        head = stream.head(false);
      }
    } catch (IOException | RuntimeException e) {
      stream.close();
      throw e;
    }
  }

  /** Skips the four bytes of the signature, the four of the length, and the frame. */
  private static void skipFrame(LookaheadStream stream, byte[] head) throws IOException {
    if (head.length < 8) {
      throw new EOFException();
    }
    int length = ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN).getInt(4);
    stream.skipNBytes(8 + Integer.toUnsignedLong(length));
    stream.restartHead();
  }

  /** The first bytes, unpacked. */
  byte[] head() {
    return head;
  }

  /**
   * The memory that its decompressors take. A Zstandard window takes only what text fills of it.
   *
   * @param storedSize -1 for a pipe
   */
  long unpackingBytes(long storedSize) {
    return dictionaryBytes
        + (storedSize < 0 ? windowBytes : Math.min(windowBytes, HIGH_RATIO * storedSize));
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
    return InputFormat.of(head) == InputFormat.ZIP;
  }

  /** Whether it is something that a command wrote, and that a folder of text is read without. */
  boolean isOutput(boolean wantsArpa) {
    if (FileKind.of(head) != null) {
      return true;
    }
    String start = start();
    return switch (InputFormat.ofText(start)) {
      case ARPA -> !wantsArpa;
      case MATRIX -> true;
      default -> OutputTables.matches(start);
    };
  }

  private String start() {
    String start = new String(head, charset(StandardCharsets.UTF_8));
    return start.startsWith("\uFEFF") ? start.substring(1) : start;
  }

  /**
   * Refuses anything but text.
   *
   * @param found whether the input was found in a folder or archive, and not named by the user
   */
  void requireText(Charset charset, boolean found, boolean wantsArpa) {
    FileKind own = FileKind.of(head);
    if (own != null) {
      throw FileErrors.refusal(
          name + " is " + own.description() + ", not text; check the order of the arguments");
    }
    InputFormat format = InputFormat.of(head);
    format = format == InputFormat.TEXT ? InputFormat.ofText(start()) : format;
    if (format != InputFormat.TEXT && !(format == InputFormat.ARPA && wantsArpa)) {
      throw notText(name, format, found);
    }
    if (ByteOrderMark.of(head, head.length) == null) {
      UnmarkedUnicode.requireMatchingCharset(name, head, head.length, charset);
      if (InputFormat.looksBinary(head, charset)) {
        throw notText(name, InputFormat.BINARY, found);
      }
    }
  }

  static ForewordException notText(String name, InputFormat format, boolean found) {
    String advice =
        switch (format) {
          case ZIP -> " inside a pipe or another archive; save it as a file, and name that";
          case OTHER_ARCHIVE -> ", not text; unpack it and name the folder";
          case OLD_LZ4, LZW, LZIP, LZOP, SNAPPY -> ", which is not read; unpack it first";
          case KENLM -> ", not text; import the ARPA file that it was built from";
          case SRILM -> ", not text; write it as ARPA with 'ngram -write-lm', and import that";
          case SPHINX -> ", not text; write it as ARPA with sphinx_lm_convert, and import that";
          case IRSTLM -> ", not text; write it as ARPA with compile-lm, and import that";
          case ARPA -> ", not text; to make a model of it, use " + Remedy.IMPORT;
          case PDF, WORD, RTF -> ", not plain text; save or export it as plain text";
          case BINARY -> ", not text; if it is UTF-16, name its encoding with " + Remedy.ENCODING;
          default -> ", not text; name a text file";
        };
    String pick = found ? ", or pick files with " + Remedy.INCLUDE_TEXT_FILES : "";
    return FileErrors.refusal(name + " is " + format.description() + advice + pick);
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }
}
