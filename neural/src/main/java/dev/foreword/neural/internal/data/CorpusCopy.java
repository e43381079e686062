package dev.foreword.neural.internal.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.input.Chunker;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.FileBytes;
import dev.foreword.internal.io.ScratchFile;
import dev.foreword.internal.token.Chunk;
import dev.foreword.text.Corpus;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a corpus in UTF-8, on disk. It can be read again and in any order, as a pipe or an
 * archive cannot, and takes no memory at any size.
 */
public final class CorpusCopy {
  static final int BLOCK = 1 << 18;

  private final FileChannel file;
  private final Path folder;
  private final String name;
  private final Chunker chunker;
  private long size;

  /** Text that has been read but is not in the file. */
  private byte[] unwritten = {};

  /** The file is an empty one in that folder. It and the chunker stay the caller's to close. */
  public CorpusCopy(Chunker chunker, FileChannel file, Path folder) {
    this.chunker = chunker;
    this.file = file;
    this.folder = folder;
    this.name = TextFile.describe(chunker.files());
  }

  /** Copies the text. After a failure, {@link #draining} still gives all of it. */
  public void fill() throws IOException {
    for (Chunk chunk = new Chunk(); chunker.next(chunk); ) {
      unwritten = bytesOf(chunk);
      FileBytes.write(file, ByteBuffer.wrap(unwritten), size);
      size += unwritten.length;
      unwritten = new byte[0];
    }
  }

  private static byte[] bytesOf(Chunk chunk) {
    return new String(chunk.text(), 0, chunk.length()).getBytes(UTF_8);
  }

  /** Frees the room on disk. */
  public void discard() {
    try {
      file.truncate(0);
    } catch (IOException e) {
      throw ScratchFile.failure(folder, e);
    }
  }

  long size() {
    return size;
  }

  /** Reads {@code most} bytes, or fewer at the end of the file. Any thread may call this. */
  byte[] read(long start, int most) {
    ByteBuffer bytes = ByteBuffer.allocate((int) Math.min(most, size - start));
    try {
      FileBytes.read(file, bytes, start);
    } catch (IOException e) {
      throw ScratchFile.failure(folder, e);
    }
    return bytes.array();
  }

  public Corpus whole() {
    return corpus(blocks(), this::block);
  }

  /**
   * All the text, to be read once: the copy, which is then discarded, and then the text that was
   * not copied.
   */
  public Corpus draining() {
    Chunk chunk = new Chunk();
    return corpus(
        part -> {
          if (part < blocks()) {
            return block(part);
          }
          if (part == blocks()) {
            discard();
            return unwritten;
          }
          return chunker.next(chunk) ? bytesOf(chunk) : null;
        });
  }

  private int blocks() {
    return (int) ((size + BLOCK - 1) / BLOCK);
  }

  private byte[] block(int number) {
    return read((long) number * BLOCK, BLOCK);
  }

  /** These parts of the text, one after another, to be read once. */
  Corpus corpus(int parts, IntFunction<byte[]> part) {
    return corpus(number -> number < parts ? part.apply(number) : null);
  }

  /** The same, up to the first null. */
  @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer
  private Corpus corpus(IntFunction<byte @Nullable []> part) {
    Enumeration<InputStream> streams =
        new Enumeration<>() {
          private int number;

          /** An empty first line keeps the text from being detected as an archive. */
          private byte @Nullable [] next = {'\n'};

          @Override
          public boolean hasMoreElements() {
            return next != null;
          }

          @Override
          public InputStream nextElement() {
            InputStream stream = new ByteArrayInputStream(Objects.requireNonNull(next));
            next = part.apply(number++);
            return stream;
          }
        };
    return Corpus.of(name, new SequenceInputStream(streams)).withEncoding(UTF_8);
  }
}
