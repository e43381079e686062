package dev.foreword.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.input.decode.Decoding;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.text.PassedOver;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The lines that start in a range of a file's bytes, for a scheduler that shares one file among
 * machines. The parts of a file together read as the file does. If it is compressed, or its
 * encoding has no line feeds to cut at, the first part has all of it.
 *
 * @param name what messages call the file
 * @param wasFound whether it was found in a folder, and not named by the user
 */
public record FilePart(String name, boolean wasFound, long start, long end)
    implements Serializable {
  /** Opens the file at a byte. */
  public interface Opener {
    InputStream open(long position) throws IOException;
  }

  /** Which of the files in a folder are read, by their paths inside it. */
  public static Predicate<Path> selection(List<String> globs) {
    FileSelection selection = FileSelection.ALL;
    for (String glob : globs) {
      selection = selection.including(glob);
    }
    return selection::includes;
  }

  /** Whether a file or folder with this name is passed over inside a folder. */
  public static boolean isHidden(String name) {
    return FileSelection.isHidden(name);
  }

  /** Whether a file in a folder starts as a model, a table or another output does. */
  public static boolean isOutput(TextFile.Bytes file) throws IOException {
    try (InputContent content = InputContent.of("", file.open())) {
      return content.isOutput(false);
    }
  }

  /**
   * The part's text, which is checked when it is opened.
   *
   * @param skipped receives its total of dropped bytes whenever that grows
   */
  public TextFile text(Opener file, Decoding decoding, LongConsumer skipped) {
    return text(file, decoding, skipped, unread -> {});
  }

  /** The same, with a listener that is called if the file turns out to be an output. */
  public TextFile text(
      Opener file, Decoding decoding, LongConsumer skipped, Consumer<PassedOver> passedOver) {
    return TextFile.of(
        name,
        () -> {
          try {
            return open(file, decoding, skipped, passedOver);
          } catch (IOException e) {
            throw FileErrors.reading(name, e);
          }
        });
  }

  private Reader open(
      Opener file, Decoding decoding, LongConsumer skipped, Consumer<PassedOver> passedOver)
      throws IOException {
    Charset charset;
    try (InputContent content = InputContent.of(name, file.open(0))) {
      if (wasFound && content.isOutput(false)) {
        passedOver.accept(new PassedOver(name, PassedOver.Reason.OUTPUT));
        return Reader.nullReader();
      }
      if (content.isZip()) {
        throw FileErrors.refusal(name + " is a zip archive, which cannot be shared out; unpack it");
      }
      content.requireText(decoding.charset(), wasFound, false);
      charset = content.wasCompressed() ? null : splittable(content.charset(decoding.charset()));
    }
    if (charset == null) {
      return start > 0
          ? Reader.nullReader()
          : decoding.reader(name, InputContent.of(name, file.open(0)).stream(), skipped);
    }
    // A later part starts at the line feed before its first line, which cannot be mistaken for a
    // byte order mark.
    long first = start == 0 ? 0 : firstLineFeed(file);
    if (first < 0) {
      return Reader.nullReader();
    }
    return new Decoding(charset, decoding.skipInvalid())
        .reader(
            first == 0 ? name : name + " from byte " + first,
            new ToLineEnd(file.open(first), end - 1 - first),
            skipped);
  }

  /** The charset, if a line feed is always one byte in it that means nothing else. */
  private static @Nullable Charset splittable(Charset charset) {
    boolean isNarrow =
        charset.canEncode()
            && charset.newEncoder().maxBytesPerChar() == 1
            && Arrays.equals("\n".getBytes(charset), new byte[] {'\n'});
    return isNarrow || charset.equals(UTF_8) ? charset : null;
  }

  /** The position of the first line feed that a line of this part follows, or -1. */
  private long firstLineFeed(Opener file) throws IOException {
    try (InputStream in = new BufferedInputStream(file.open(start - 1))) {
      for (long at = start - 1; at < end - 1; at++) {
        if (in.read() == '\n') {
          return at;
        }
      }
      return -1;
    }
  }

  /** A stream that ends with the first line feed after a given number of bytes. */
  private static final class ToLineEnd extends InputStream {
    private final InputStream in;

    /** How many more bytes are passed on whatever they are. */
    private long minRemaining;

    private boolean ended;

    ToLineEnd(InputStream in, long minRemaining) {
      this.in = in;
      this.minRemaining = minRemaining;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = ended ? -1 : in.read(buffer, offset, length);
      for (long at = Math.max(0, minRemaining); at < count; at++) {
        if (buffer[offset + (int) at] == '\n') {
          ended = true;
          return (int) at + 1;
        }
      }
      minRemaining -= Math.max(0, count);
      return count;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
