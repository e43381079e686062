package dev.foreword.model.format;

import java.util.Arrays;

/** Packs fields of any width into longs, lowest bit first. */
final class BitWriter {
  private long[] longs = new long[1 << 10];
  private long size;

  /** Appends a value that fits in {@code width} bits, from 0 to 64. */
  void write(long value, int width) {
    int index = (int) (size >>> 6);
    if (index + 1 >= longs.length) {
      longs = Arrays.copyOf(longs, Math.addExact(longs.length, longs.length >> 1));
    }
    int used = (int) size & 63;
    longs[index] |= value << used;
    longs[index + 1] = value >>> 1 >>> (63 - used);
    size += width;
  }

  /** In bits. */
  long size() {
    return size;
  }

  /** Removes and returns all that was written, padded with zeros to a whole long. */
  long[] take() {
    long[] taken = Arrays.copyOf(longs, (int) ((size + 63) >>> 6));
    longs[0] = 0;
    size = 0;
    return taken;
  }
}
