package dev.foreword.internal.model;

import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.util.Arrays;

/** Reads and searches fields of any width, at any bit of a little-endian buffer. */
final class BitFields {
  /** The widest field: a long, less the offset within its first byte. */
  static final int MAX_WIDTH = 57;

  private BitFields() {}

  static long read(ByteBuffer bytes, long bit, int width) {
    return (longAt(bytes, (int) (bit >>> 3)) >>> (bit & 7)) & ((1L << width) - 1);
  }

  /** The narrower type has one getLong, which the JIT then inlines even with no profile of it. */
  private static long longAt(ByteBuffer bytes, int at) {
    return bytes instanceof MappedByteBuffer mapped ? mapped.getLong(at) : bytes.getLong(at);
  }

  /**
   * In an ascending array of fields, {@code stride} bits apart: the index of the value or else, as
   * in {@link java.util.Arrays#binarySearch}, the complement of that of the first above it.
   */
  static int search(ByteBuffer bytes, long array, int count, int stride, int width, int value) {
    int low = 0;
    for (int high = count; low < high; ) {
      int middle = (low + high) >>> 1;
      int field = (int) read(bytes, array + (long) middle * stride, width);
      if (field == value) {
        return middle;
      }
      if (field < value) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return ~low;
  }

  /**
   * The indexes of the first {@code wanted} values, or -1. The binary searches are interleaved and
   * branch-free, so that their cache misses overlap.
   */
  static void searchEach(
      ByteBuffer bytes,
      long array,
      int count,
      int stride,
      int width,
      int[] values,
      int wanted,
      int[] indexes) {
    Arrays.fill(indexes, 0, wanted, count == 0 ? -1 : 0);
    for (int left = count, step; (step = left >>> 1) > 0; left -= step) {
      for (int i = 0; i < wanted; i++) {
        int field = (int) read(bytes, array + (long) (indexes[i] + step) * stride, width);
        indexes[i] += step & ~((values[i] - field) >> 31);
      }
    }
    for (int i = 0; count > 0 && i < wanted; i++) {
      int field = (int) read(bytes, array + (long) indexes[i] * stride, width);
      indexes[i] |= -(field ^ values[i]) >> 31;
    }
  }
}
