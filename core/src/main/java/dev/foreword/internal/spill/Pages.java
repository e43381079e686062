package dev.foreword.internal.spill;

import dev.foreword.internal.parallel.Workers;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * A run of bytes in pages, each of which is in memory if the workspace had room, and otherwise on
 * disk. Any number of threads may add pages, and afterwards read them.
 */
public final class Pages implements AutoCloseable {
  /**
   * A page's array is this much longer than its content, so that a whole long can be read or
   * written at its end.
   */
  public static final int PADDING = Long.BYTES;

  private static final byte[] ON_DISK = {};

  private final Workspace workspace;
  private byte[][] inMemory = {};
  private int[] slots = {};
  private int[] lengths = {};
  private int count;

  public Pages(Workspace workspace) {
    this.workspace = workspace;
  }

  /** The pages that {@link #export} gave, in a workspace whose own are no smaller. */
  public static Pages of(Workspace workspace, byte[][] exported) {
    Pages pages = new Pages(workspace);
    Arrays.stream(exported).forEach(pages::addExported);
    return pages;
  }

  /** An array for a page. */
  public byte[] newPage() {
    return new byte[workspace.pageBytes()];
  }

  /** Appends the first bytes of a page, and returns the array to fill next. */
  public byte[] add(byte[] page, int length) {
    boolean isFull = length > page.length - page.length / 8;
    int size = isFull ? page.length : length + PADDING;
    if (!workspace.tryAcquire(size)) {
      append(ON_DISK, workspace.file().write(page, length), length);
      return page;
    }
    append(isFull ? page : Arrays.copyOf(page, size), 0, length);
    return isFull ? newPage() : page;
  }

  /** Appends a page that {@link #export} gave. */
  public void addExported(byte[] page) {
    int length = page.length - PADDING;
    if (workspace.tryAcquire(page.length)) {
      append(page, 0, length);
    } else {
      append(ON_DISK, workspace.file().write(page, length), length);
    }
  }

  /** Moves the other's pages to the end of these. */
  public void transferFrom(Pages other) {
    for (int i = 0; i < other.count; i++) {
      append(other.inMemory[i], other.slots[i], other.lengths[i]);
    }
    other.clear();
  }

  private synchronized void append(byte[] page, int slot, int length) {
    if (count == inMemory.length) {
      inMemory = Arrays.copyOf(inMemory, count + count / 2 + 2);
      slots = Arrays.copyOf(slots, inMemory.length);
      lengths = Arrays.copyOf(lengths, inMemory.length);
    }
    inMemory[count] = page;
    slots[count] = slot;
    lengths[count++] = length;
  }

  public int count() {
    return count;
  }

  int length(int page) {
    return lengths[page];
  }

  boolean isInMemory(int page) {
    return inMemory[page].length > 0;
  }

  /** The page's own array if it is in memory, and otherwise {@code buffer}, filled from disk. */
  byte[] read(int page, byte[] buffer) {
    if (isInMemory(page)) {
      return inMemory[page];
    }
    workspace.file().read(slots[page], buffer, lengths[page]);
    return buffer;
  }

  /** Gives each page's array and length. The array is valid only in the call. */
  public void forEach(ObjIntConsumer<byte[]> reader) {
    byte[] buffer = newPage();
    for (int page = 0; page < count; page++) {
      Workers.stopIfInterrupted();
      reader.accept(read(page, buffer), lengths[page]);
    }
  }

  /** A copy of one page, for another process. */
  public byte[] export(int page) {
    int size = lengths[page] + PADDING;
    return isInMemory(page) ? Arrays.copyOf(inMemory[page], size) : read(page, new byte[size]);
  }

  /** Copies of all the pages. */
  public byte[][] export() {
    return IntStream.range(0, count).mapToObj(this::export).toArray(byte[][]::new);
  }

  /** Moves the pages that are in memory to disk. */
  public void spill() {
    for (int page = 0; page < count; page++) {
      if (isInMemory(page)) {
        slots[page] = workspace.file().write(inMemory[page], lengths[page]);
        workspace.release(inMemory[page].length);
        inMemory[page] = ON_DISK;
      }
    }
  }

  /** Frees all the pages. */
  @Override
  public void close() {
    for (int page = 0; page < count; page++) {
      if (isInMemory(page)) {
        workspace.release(inMemory[page].length);
      } else {
        workspace.file().free(slots[page]);
      }
    }
    clear();
  }

  private void clear() {
    inMemory = new byte[0][];
    slots = new int[0];
    lengths = slots;
    count = 0;
  }
}
