package dev.foreword.internal.spill;

/** Reads back what a {@link PageWriter} wrote. */
public final class PageReader {
  private final Pages pages;
  private byte[] buffer = {};
  private byte[] page = {};
  private int nextPage;
  private int length;
  private int at;

  public PageReader(Pages pages) {
    this.pages = pages;
  }

  public boolean hasMore() {
    return at < length || nextPage < pages.count();
  }

  /** Moves to a {@linkplain PageWriter#position position} at which something was written. */
  public void seek(long position) {
    nextPage = (int) (position >>> Integer.SIZE);
    loadNextPage();
    at = (int) position;
  }

  public long read() {
    if (at >= length) {
      loadNextPage();
    }
    long bytes = (long) PageWriter.LONGS.get(page, at);
    int moreBytes = (int) bytes & 7;
    at += moreBytes + 1;
    return (bytes & -1L >>> (56 - 8 * moreBytes)) >>> PageWriter.LENGTH_BITS;
  }

  public int readInt() {
    return (int) read();
  }

  public byte[] readBytes(int size) {
    byte[] values = new byte[size];
    if (at + size <= length) {
      System.arraycopy(page, at, values, 0, size);
      at += size;
    } else {
      read(0, size, 1, (source, first, count) -> source.get(values, first, count));
    }
    return values;
  }

  public void read(char[] values) {
    read(0, values.length, 2, (in, first, count) -> in.asCharBuffer().get(values, first, count));
  }

  public void read(int[] values, int from, int end) {
    read(from, end, 4, (in, first, count) -> in.asIntBuffer().get(values, first, count));
  }

  public void read(float[] values, int from, int end) {
    read(from, end, 4, (in, first, count) -> in.asFloatBuffer().get(values, first, count));
  }

  private void read(int from, int end, int elementBytes, PageWriter.ArrayCopier copier) {
    for (int next = from; next < end; ) {
      if (at >= length) {
        loadNextPage();
      }
      int count = Math.min(end - next, (length - at) / elementBytes);
      copier.copy(PageWriter.view(page, at), next, count);
      next += count;
      at += count * elementBytes;
    }
  }

  private void loadNextPage() {
    if (buffer.length == 0 && !pages.isInMemory(nextPage)) {
      buffer = pages.newPage();
    }
    page = pages.read(nextPage, buffer);
    length = pages.length(nextPage++);
    at = 0;
  }
}
