package dev.foreword.internal.write;

import dev.foreword.internal.io.FileBytes;
import dev.foreword.internal.model.ChecksummedBits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** Streams a model's body to its file as one run of bits, and then the checksums of its blocks. */
final class BodyWriter {
  private static final int BUFFER_BYTES = 16 * ChecksummedBits.BLOCK_BYTES;

  /** Where the bytes go. Those of the body come in order. */
  interface Output {
    void write(ByteBuffer bytes, long position);

    static Output of(FileChannel file) {
      return (bytes, position) -> {
        try {
          FileBytes.write(file, bytes, position);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      };
    }
  }

  private final Output file;
  private final ByteBuffer buffer =
      ByteBuffer.allocateDirect(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
  private final IntStream.Builder checksums = IntStream.builder();
  private long filePosition;
  private long position;

  /** The bits past the last whole long. */
  private long partial;

  BodyWriter(Output file, long start) {
    this.file = file;
    this.filePosition = start;
  }

  /** In bits from the start of the body. */
  long position() {
    return position;
  }

  /** Appends a value that fits in {@code width} bits, from 0 to 64. */
  void write(long value, int width) {
    int used = (int) position & 63;
    position += width;
    partial |= value << used;
    if (used + width >= Long.SIZE) {
      buffer.putLong(partial);
      partial = value >>> 1 >>> (63 - used);
      if (!buffer.hasRemaining()) {
        flush();
      }
    }
  }

  /**
   * Appends the first {@code bits} bits of the longs, which it overwrites. The bits after them, up
   * to a whole long, must be zero.
   */
  void write(long[] longs, long bits) {
    int whole = (int) (bits >>> 6);
    int used = (int) position & 63;
    long carried = partial;
    for (int i = 0; i < whole; i++) {
      long value = longs[i];
      longs[i] = carried | (value << used);
      carried = value >>> 1 >>> (63 - used);
    }
    partial = carried;
    position += (long) whole * Long.SIZE;
    for (int at = 0; at < whole; ) {
      int count = Math.min(whole - at, buffer.remaining() / Long.BYTES);
      buffer.asLongBuffer().put(longs, at, count);
      buffer.position(buffer.position() + count * Long.BYTES);
      at += count;
      if (!buffer.hasRemaining()) {
        flush();
      }
    }
    if ((bits & 63) != 0) {
      write(longs[whole], (int) bits & 63);
    }
  }

  /** Moves on without writing, which leaves only the positions right. */
  void skip(long bits) {
    position += bits;
  }

  /** Writes the checksums after the body, and returns the body's length in bytes. */
  long finish() {
    write(0, (int) -position & 63);
    write(0, Long.SIZE); // so that a reader may always load a whole long
    flush();
    int[] sums = checksums.build().toArray();
    ByteBuffer table = ByteBuffer.allocate(sums.length * Integer.BYTES);
    table.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(sums);
    file.write(table, filePosition);
    return position / Byte.SIZE;
  }

  private void flush() {
    int length = buffer.flip().limit();
    for (int start = 0; start < length; start += ChecksummedBits.BLOCK_BYTES) {
      CRC32C checksum = new CRC32C();
      checksum.update(buffer.slice(start, Math.min(ChecksummedBits.BLOCK_BYTES, length - start)));
      checksums.add((int) checksum.getValue());
    }
    file.write(buffer, filePosition);
    filePosition += length;
    buffer.clear();
  }
}
