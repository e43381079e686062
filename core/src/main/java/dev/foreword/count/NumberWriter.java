package dev.foreword.count;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * Packs small numbers into few bytes. Each starts with its own length, so neither writing nor
 * reading has a branch to mispredict, as the usual seven-bits-a-byte form does.
 */
final class NumberWriter {
  static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  static final int LENGTH_BITS = 3;

  /** No number starts past this point of a page. */
  static final int PAGE_LIMIT = (1 << 16) - Long.BYTES;

  private final List<byte[]> pages = new ArrayList<>();
  private byte[] page = {};
  private int at = PAGE_LIMIT;

  /** Appends a number that is not negative. */
  void write(long number) {
    if (at >= PAGE_LIMIT) {
      page = new byte[PAGE_LIMIT + Long.BYTES];
      pages.add(page);
      at = 0;
    }
    long shifted = number << LENGTH_BITS;
    int moreBytes = (Long.SIZE - 1 - Long.numberOfLeadingZeros(shifted | 1)) >>> 3;
    LONGS.set(page, at, shifted | moreBytes);
    at += moreBytes + 1;
  }

  List<byte[]> pages() {
    return pages;
  }
}
