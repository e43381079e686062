package dev.foreword.internal.input;

import dev.foreword.internal.input.decode.Decoding;
import dev.foreword.internal.input.decode.DecodingReader;
import dev.foreword.internal.io.ReadAccess;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One text of a {@link Corpus}: a file, a file in a zip, a pipe or a string. */
public final class TextFile {
  /** Opens the bytes as they are stored. */
  public interface Bytes {
    InputStream open() throws IOException;
  }

  /** Opens the text, and tells {@code onRead} how many stored bytes have been used so far. */
  public interface Text {
    Reader open(LongConsumer onRead);
  }

  private final String name;
  private final Path relativePath;
  private final long size;
  private final long storedSize;
  private final long unpackingBytes;
  private final Text text;

  /** The stored files that the text comes from, or null if they are not known. */
  private final @Nullable List<Path> sources;

  private volatile long storedBytesRead;

  public TextFile(String name, Path relativePath, long size, long storedSize, Text text) {
    this(name, relativePath, size, storedSize, 0, text, null);
  }

  private TextFile(
      String name,
      Path relativePath,
      long size,
      long storedSize,
      long unpackingBytes,
      Text text,
      @Nullable List<Path> sources) {
    this.sources = sources;
    this.name = name;
    this.relativePath = relativePath;
    this.size = size;
    this.storedSize = storedSize;
    this.unpackingBytes = unpackingBytes;
    this.text = text;
  }

  /** Text of unknown length, from a reader that is opened when its turn comes. */
  public static TextFile of(String name, Supplier<Reader> reader) {
    return new TextFile(name, Path.of("text.txt"), -1, -1, onRead -> reader.get());
  }

  /** The name for messages and tables: the path as it was given, then the path inside it. */
  public String name() {
    return name;
  }

  /**
   * Where a plain copy belongs in an output folder: the path inside the named folder or zip, or
   * else the file's name, without a suffix such as {@code .gz}. It never leads out of the folder,
   * but two files of a corpus may have the same one.
   */
  public Path relativePath() {
    return relativePath;
  }

  /** The bytes of text, or -1 if only reading would tell, as for a pipe or a {@code .gz}. */
  public long size() {
    return size;
  }

  /**
   * The unpacked bytes that a reader from {@link #open} has decoded so far. Empty if its text comes
   * from a string or through a filter.
   */
  public static OptionalLong bytesUsedBy(Reader reader) {
    return reader instanceof DecodingReader decoding
        ? OptionalLong.of(decoding.bytesRead())
        : OptionalLong.empty();
  }

  /** What {@link #storedBytesRead} comes to at the end of the text, or -1 for a pipe. */
  public long storedSize() {
    return storedSize;
  }

  /** How far the latest reader has come. Any thread may ask, at the cost of reading a field. */
  public long storedBytesRead() {
    return storedBytesRead;
  }

  /** The total for a progress bar over these files, or -1 if one of them is a pipe. */
  public static long totalStoredSize(List<TextFile> files) {
    long total = 0;
    for (TextFile file : files) {
      if (file.storedSize < 0) {
        return -1;
      }
      total += file.storedSize;
    }
    return total;
  }

  /** For a message: the name of the only file, or else their number. */
  public static String describe(List<TextFile> files) {
    return files.size() == 1 ? files.get(0).name() : "the " + files.size() + " files";
  }

  /** A guess at the bytes of text in these files, for advice. */
  public static long likelySize(List<TextFile> files) {
    long total = 0;
    for (TextFile file : files) {
      total += file.size >= 0 ? file.size : file.storedSize >= 0 ? 4 * file.storedSize : 1L << 30;
    }
    return total;
  }

  /** The most memory that unpacking one of these files takes, as far as their starts tell. */
  public static long unpackingBytes(List<TextFile> files) {
    return files.stream().mapToLong(file -> file.unpackingBytes).max().orElse(0);
  }

  /**
   * Opens the text from its start, as {@link Decoding#reader} describes. A pipe opens only once.
   *
   * @throws dev.foreword.ForewordException if it cannot be read; so does the reader
   */
  public Reader open() {
    storedBytesRead = 0;
    return text.open(read -> storedBytesRead = read);
  }

  /** This file, with each of its readers wrapped in one that watches or changes the text. */
  public TextFile through(UnaryOperator<Reader> filter) {
    return new TextFile(
        name,
        relativePath,
        size,
        storedSize,
        unpackingBytes,
        onRead -> filter.apply(text.open(onRead)),
        sources);
  }

  /** This file, with its text coming from elsewhere, such as a saved copy of a pipe. */
  public TextFile readFrom(Supplier<Reader> copy) {
    return new TextFile(
        name, relativePath, size, storedSize, unpackingBytes, onRead -> copy.get(), sources);
  }

  /** This text, known to come from these stored files and no others. */
  public TextFile storedIn(List<Path> files) {
    return new TextFile(name, relativePath, size, storedSize, unpackingBytes, text, files);
  }

  /** This text, whose decompressors take so much memory. */
  public TextFile unpackedWith(long bytes) {
    return new TextFile(name, relativePath, size, storedSize, bytes, text, sources);
  }

  /** Whether the text is known to come from a file in this folder, at any depth. */
  boolean liesIn(Path folder) {
    Path top = folder.toAbsolutePath().normalize();
    return sources != null
        && sources.stream().anyMatch(file -> file.toAbsolutePath().normalize().startsWith(top));
  }

  /** Who may read all these files. */
  public static ReadAccess readAccess(List<TextFile> files) {
    Set<Path> stored = new HashSet<>();
    for (TextFile file : files) {
      if (file.sources == null) {
        return ReadAccess.OWNER;
      }
      stored.addAll(file.sources);
    }
    return ReadAccess.of(stored);
  }

  /** This text, as private as these other files too. */
  public TextFile alsoFrom(List<Path> files) {
    return sources == null
        ? this
        : storedIn(Stream.concat(sources.stream(), files.stream()).toList());
  }

  @Override
  public String toString() {
    return name;
  }
}
