package dev.foreword.model.format;

import dev.foreword.model.DamagedModelException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32C;

/**
 * A model's body, read as fields of any width at any bit. No bit is returned before the checksum of
 * its block has been checked, and only the blocks that are read are checked.
 *
 * <p>Threads share the flags without a lock. A flag only ever turns true, so a stale one costs no
 * more than a second check.
 */
final class StoredBits {
  /** The widest field: a long, less the offset within its first byte. */
  static final int MAX_WIDTH = 57;

  private static final int BLOCK_BITS = 14;
  static final int BLOCK_BYTES = 1 << BLOCK_BITS;

  /** A buffer holds under 2 GB, so the body is mapped in overlapping segments. */
  private static final int SEGMENT_BITS = 30;

  private static final int SEGMENT_BYTES = 1 << SEGMENT_BITS;

  /** Gives a part of a model's bytes. */
  interface Source {
    ByteBuffer slice(long offset, int length) throws IOException;
  }

  private final String name;
  private final long length;
  private final ByteBuffer[] segments;
  private final ByteBuffer checksums;

  /** Whether a long that starts in the block may be read: it and the next block are sound. */
  private final boolean[] readable;

  StoredBits(String name, Source source, long start, long length) throws IOException {
    this.name = name;
    this.length = length;
    segments = new ByteBuffer[(int) ((length - 1) >>> SEGMENT_BITS) + 1];
    for (int i = 0; i < segments.length; i++) {
      long offset = (long) i << SEGMENT_BITS;
      int size = (int) Math.min(length - offset, SEGMENT_BYTES + Long.BYTES);
      segments[i] = source.slice(start + offset, size).order(ByteOrder.LITTLE_ENDIAN);
    }
    readable = new boolean[(int) blocks(length)];
    checksums =
        source
            .slice(start + length, readable.length * Integer.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
  }

  static long blocks(long length) {
    return (length + BLOCK_BYTES - 1) >>> BLOCK_BITS;
  }

  /** The field of {@code width} bits, at most {@link #MAX_WIDTH}, that starts at {@code bit}. */
  long read(long bit, int width) {
    long at = bit >>> 3;
    if (at > length - Long.BYTES || !readable[(int) (at >>> BLOCK_BITS)]) {
      admit(at);
    }
    long bits = segments[(int) (at >>> SEGMENT_BITS)].getLong((int) at & (SEGMENT_BYTES - 1));
    return (bits >>> (bit & 7)) & ((1L << width) - 1);
  }

  int readInt(long bit, int width) {
    return (int) read(bit, width);
  }

  /** In an ascending array of fields, {@code stride} bits apart: the first not below the value. */
  int lowerBound(long array, int count, int stride, int width, int value) {
    int low = 0;
    int high = count;
    while (low < high && !inOneCheck(array + (long) low * stride, array + (long) high * stride)) {
      int middle = (low + high) >>> 1;
      if (readInt(array + (long) middle * stride, width) < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low == high
        ? low
        : low + nearLowerBound(array + (long) low * stride, high - low, stride, width, value);
  }

  /** Whether admitting the first bit covers all the reads up to the other, in one buffer. */
  private boolean inOneCheck(long first, long end) {
    return end - first < (BLOCK_BYTES - Long.BYTES) * Byte.SIZE
        && (first ^ end) >>> (SEGMENT_BITS + 3) == 0
        && end >>> 3 <= length - Long.BYTES;
  }

  /** Most steps of most searches are here, where a read needs no check of its own. */
  private int nearLowerBound(long array, int count, int stride, int width, int value) {
    long start = array >>> 3;
    if (!readable[(int) (start >>> BLOCK_BITS)]) {
      admit(start);
    }
    ByteBuffer segment = segments[(int) (start >>> SEGMENT_BITS)];
    int offset = (int) start & (SEGMENT_BYTES - 1);
    int firstBit = (int) array & 7;
    int mask = (1 << width) - 1;
    int low = 0;
    int high = count;
    while (low < high) {
      int middle = (low + high) >>> 1;
      int bit = firstBit + middle * stride;
      if (((int) (segment.getLong(offset + (bit >>> 3)) >>> (bit & 7)) & mask) < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** In such an array: the index of the value, or -1. */
  int indexOf(long array, int count, int stride, int width, int value) {
    int index = lowerBound(array, count, stride, width, value);
    return index < count && readInt(array + (long) index * stride, width) == value ? index : -1;
  }

  void checkAll() {
    byte[] scratch = new byte[BLOCK_BYTES];
    for (int block = 0; block < readable.length; block++) {
      check(block, scratch);
    }
  }

  /** For content that no writer produces, in a file whose checksums hold. */
  DamagedModelException malformed() {
    return new DamagedModelException(name, "is damaged: its parts do not fit together");
  }

  private void admit(long at) {
    if (at > length - Long.BYTES) {
      throw malformed();
    }
    int block = (int) (at >>> BLOCK_BITS);
    byte[] scratch = new byte[BLOCK_BYTES];
    check(block, scratch);
    if (block + 1 < readable.length) {
      check(block + 1, scratch);
    }
    readable[block] = true;
  }

  private void check(int block, byte[] scratch) {
    long at = (long) block << BLOCK_BITS;
    int size = (int) Math.min(BLOCK_BYTES, length - at);
    // Copied first: if the file has shrunk, a copy throws where the checksum routine would crash.
    segments[(int) (at >>> SEGMENT_BITS)].get((int) at & (SEGMENT_BYTES - 1), scratch, 0, size);
    CRC32C checksum = new CRC32C();
    checksum.update(scratch, 0, size);
    if ((int) checksum.getValue() != checksums.getInt(block * Integer.BYTES)) {
      throw new DamagedModelException(
          name, "is damaged: a checksum fails near byte " + (Header.BYTES + at));
    }
  }
}
