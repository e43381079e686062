package dev.foreword.internal.spill;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Writes variable-length integers and arrays to pages. An integer starts with its length in bytes
 * (a prefix varint), so coding it has no branch to mispredict, as LEB128 does.
 */
public final class PageWriter {
  static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  static final int LENGTH_BITS = 3;

  /** Copies a range of an array to or from a page. */
  interface ArrayCopier {
    void copy(ByteBuffer page, int firstElement, int count);
  }

  private final Pages pages;
  private byte[] page;

  /** Nothing starts past this point of a page. */
  private final int limit;

  private int at;

  public PageWriter(Workspace workspace) {
    pages = new Pages(workspace);
    page = pages.newPage();
    limit = page.length - Pages.PADDING;
  }

  /** Appends a number from 0 to 2^61. */
  public void write(long number) {
    if (at >= limit) {
      flushPage();
    }
    long shifted = number << LENGTH_BITS;
    int moreBytes = (Long.SIZE - 1 - Long.numberOfLeadingZeros(shifted | 1)) >>> 3;
    LONGS.set(page, at, shifted | moreBytes);
    at += moreBytes + 1;
  }

  public void write(byte[] values) {
    if (at + values.length < limit) {
      System.arraycopy(values, 0, page, at, values.length);
      at += values.length;
    } else {
      write(0, values.length, 1, (to, first, count) -> to.put(values, first, count));
    }
  }

  public void write(char[] values) {
    write(0, values.length, 2, (to, first, count) -> to.asCharBuffer().put(values, first, count));
  }

  public void write(int[] values, int from, int end) {
    write(from, end, 4, (to, first, count) -> to.asIntBuffer().put(values, first, count));
  }

  public void write(float[] values, int from, int end) {
    write(from, end, 4, (to, first, count) -> to.asFloatBuffer().put(values, first, count));
  }

  private void write(int from, int end, int elementBytes, ArrayCopier copier) {
    for (int next = from; next < end; ) {
      if (at >= limit) {
        flushPage();
      }
      int count = Math.min(end - next, (page.length - at) / elementBytes);
      copier.copy(view(page, at), next, count);
      next += count;
      at += count * elementBytes;
    }
  }

  /** Where the next number will be, for {@link PageReader#seek}. */
  public long position() {
    return (long) pages.count() << Integer.SIZE | at;
  }

  /** Appends the pages of another writer, and takes ownership of them. */
  public void transferFrom(Pages written) {
    flushPage();
    pages.transferFrom(written);
  }

  public Pages finish() {
    flushPage();
    return pages;
  }

  private void flushPage() {
    if (at > 0) {
      page = pages.add(page, at);
      at = 0;
    }
  }

  static ByteBuffer view(byte[] page, int at) {
    return ByteBuffer.wrap(page).order(ByteOrder.LITTLE_ENDIAN).position(at);
  }
}
