package dev.foreword.count;

import java.util.Iterator;
import java.util.List;

/** Reads back what a {@link NumberWriter} wrote. */
final class NumberReader {
  private final Iterator<byte[]> pages;
  private byte[] page = {};
  private int at = NumberWriter.PAGE_LIMIT;

  NumberReader(List<byte[]> pages) {
    this.pages = pages.iterator();
  }

  long read() {
    if (at >= NumberWriter.PAGE_LIMIT) {
      page = pages.next();
      at = 0;
    }
    long bytes = (long) NumberWriter.LONGS.get(page, at);
    int moreBytes = (int) bytes & 7;
    at += moreBytes + 1;
    return (bytes & -1L >>> (56 - 8 * moreBytes)) >>> NumberWriter.LENGTH_BITS;
  }
}
