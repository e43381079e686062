package dev.foreword.model.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * Packs fields of any width into pages of longs, lowest bit first. Pages go round between the
 * encoders and the file's writer, since fresh memory costs more than filling it.
 */
final class BitWriter {
  /** A page has one more long than this, which catches the bits that run over. */
  static final int PAGE_LONGS = 1 << 13;

  private final Queue<long[]> sparePages;
  private List<long[]> pages = new ArrayList<>();
  private long[] page = new long[PAGE_LONGS + 1];
  private int bitsInPage;

  BitWriter(Queue<long[]> sparePages) {
    this.sparePages = sparePages;
  }

  /** Appends a value that fits in {@code width} bits, from 0 to 64. */
  void write(long value, int width) {
    int index = bitsInPage >>> 6;
    int used = bitsInPage & 63;
    page[index] |= value << used;
    page[index + 1] = value >>> 1 >>> (63 - used);
    bitsInPage += width;
    if (bitsInPage >= PAGE_LONGS * Long.SIZE) {
      turnPage(page[PAGE_LONGS], bitsInPage - PAGE_LONGS * Long.SIZE);
    }
  }

  /** In bits. */
  long size() {
    return (long) pages.size() * PAGE_LONGS * Long.SIZE + bitsInPage;
  }

  /** Removes and returns all that was written, padded with zeros to a whole long. */
  List<long[]> take() {
    turnPage(0, 0);
    List<long[]> taken = pages;
    pages = new ArrayList<>();
    return taken;
  }

  private void turnPage(long overflow, int overflowBits) {
    pages.add(page);
    long[] spare = sparePages.poll();
    page = spare != null ? spare : new long[PAGE_LONGS + 1];
    page[0] = overflow;
    bitsInPage = overflowBits;
  }
}
