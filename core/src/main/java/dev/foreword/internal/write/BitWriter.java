package dev.foreword.internal.write;

/**
 * Packs fields of any width into pages of longs, lowest bit first. Pages are recycled between the
 * encoders and the file's writer, since allocating one costs more than filling it.
 */
final class BitWriter {
  /** A page has one more long than this, which catches the bits that run over. */
  static final int PAGE_LONGS = 1 << 13;

  static final int PAGE_BITS = PAGE_LONGS * Long.SIZE;

  /** Takes a page, which is padded with zeros to a whole long, and gives one to fill next. */
  interface Sink {
    long[] exchange(long[] page, int bits);
  }

  private final Sink sink;
  private long[] page = newPage();
  private long earlierBits;
  private int bitsInPage;

  BitWriter(Sink sink) {
    this.sink = sink;
  }

  static long[] newPage() {
    return new long[PAGE_LONGS + 1];
  }

  /** Appends a value that fits in {@code width} bits, from 0 to 64. */
  void write(long value, int width) {
    int index = bitsInPage >>> 6;
    int used = bitsInPage & 63;
    page[index] |= value << used;
    page[index + 1] = value >>> 1 >>> (63 - used);
    bitsInPage += width;
    if (bitsInPage >= PAGE_BITS) {
      nextPage();
    }
  }

  /** In bits. */
  long size() {
    return earlierBits + bitsInPage;
  }

  /** Passes the last page to the sink, and resets the writer. */
  void finish() {
    page = sink.exchange(page, bitsInPage);
    page[0] = 0;
    earlierBits = 0;
    bitsInPage = 0;
  }

  private void nextPage() {
    long overflow = page[PAGE_LONGS];
    page = sink.exchange(page, PAGE_BITS);
    page[0] = overflow;
    earlierBits += PAGE_BITS;
    bitsInPage -= PAGE_BITS;
  }
}
