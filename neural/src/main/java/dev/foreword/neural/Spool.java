package dev.foreword.neural;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.Progress;
import dev.foreword.io.FileBytes;
import dev.foreword.io.ScratchFile;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextFile;
import dev.foreword.text.token.Chunk;
import dev.foreword.text.token.Chunker;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.function.IntFunction;

/**
 * A copy of a corpus in UTF-8, on disk. It can be read again and in any order, as a pipe or an
 * archive cannot, and takes no memory at any size.
 */
final class Spool {
  static final int BLOCK = 1 << 18;

  private final FileChannel file;
  private final Path folder;
  private final String name;
  private long size;

  /** The file is an empty one in that folder, and stays the caller's to close. */
  Spool(Corpus corpus, FileChannel file, Path folder, Progress progress) throws IOException {
    this.file = file;
    this.folder = folder;
    try (Chunker chunker = new Chunker(corpus, progress)) {
      name = TextFile.describe(chunker.files());
      for (Chunk chunk = new Chunk(); chunker.next(chunk); ) {
        byte[] bytes = new String(chunk.text(), 0, chunk.length()).getBytes(UTF_8);
        FileBytes.write(file, ByteBuffer.wrap(bytes), size);
        size += bytes.length;
      }
    }
  }

  long size() {
    return size;
  }

  /** So many bytes, or all up to the end. Any thread may call this. */
  byte[] read(long start, int most) {
    ByteBuffer bytes = ByteBuffer.allocate((int) Math.min(most, size - start));
    try {
      FileBytes.read(file, bytes, start);
    } catch (IOException e) {
      throw ScratchFile.failure(folder, e);
    }
    return bytes.array();
  }

  Corpus whole() {
    return corpus((int) ((size + BLOCK - 1) / BLOCK), block -> read((long) block * BLOCK, BLOCK));
  }

  /** These parts of the text, one after another, to be read once. */
  @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer
  Corpus corpus(int parts, IntFunction<byte[]> part) {
    Enumeration<InputStream> streams =
        new Enumeration<>() {
          private int next = -1;

          @Override
          public boolean hasMoreElements() {
            return next < parts;
          }

          /** After an empty first line, no text can pass for the start of an archive. */
          @Override
          public InputStream nextElement() {
            return new ByteArrayInputStream(next++ < 0 ? new byte[] {'\n'} : part.apply(next - 1));
          }
        };
    return Corpus.of(name, new SequenceInputStream(streams)).withEncoding(UTF_8);
  }
}
