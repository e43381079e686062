package dev.foreword.explore.ngrams;

import dev.foreword.io.ScratchFile;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sorted runs of records, in memory or in a scratch file, that are read back as one. */
final class SortedRuns implements AutoCloseable {
  private static final int RECORDS_A_PAGE = 4096;

  private final int width;
  private final List<Supplier<Run>> runs = new ArrayList<>();
  private @Nullable FileChannel scratch;

  SortedRuns(int n) {
    this.width = n + 1;
  }

  /** Adds a sorted buffer, which must not change afterwards. */
  synchronized void keep(RecordBuffer buffer) {
    runs.add(() -> new Run(IntBuffer.wrap(buffer.fields(), 0, buffer.size() * width), 0, 0));
  }

  /** Adds a copy on disk of a sorted buffer. */
  synchronized void spill(RecordBuffer buffer) {
    try {
      FileChannel file = scratch();
      long start = file.position();
      ByteBuffer page = newPage();
      int ints = buffer.size() * width;
      for (int from = 0; from < ints; from += RECORDS_A_PAGE * width) {
        int length = Math.min(RECORDS_A_PAGE * width, ints - from);
        page.clear().asIntBuffer().put(buffer.fields(), from, length);
        for (page.limit(length * Integer.BYTES); page.hasRemaining(); ) {
          file.write(page);
        }
      }
      long end = file.position();
      runs.add(() -> new Run(IntBuffer.allocate(0), start, end));
    } catch (IOException e) {
      throw ScratchFile.failure(e);
    }
  }

  private FileChannel scratch() throws IOException {
    if (scratch == null) {
      scratch = ScratchFile.open();
    }
    return scratch;
  }

  private ByteBuffer newPage() {
    int bytes = RECORDS_A_PAGE * width * Integer.BYTES;
    return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
  }

  /** Starts reading from the first record. */
  Merge merge() {
    return new Merge();
  }

  @Override
  public void close() {
    try {
      if (scratch != null) {
        scratch.close();
      }
    } catch (IOException e) {
      throw ScratchFile.failure(e);
    }
  }

  /** The records of all runs, in the order of {@link RecordBuffer#sort}. */
  final class Merge {
    private final PriorityQueue<Run> waiting = new PriorityQueue<>();

    private Merge() {
      runs.stream().map(Supplier::get).filter(Run::advance).forEach(waiting::add);
    }

    /** Copies the next record, of which there must be one. */
    void next(int[] record) {
      Run first = waiting.remove();
      System.arraycopy(first.record, 0, record, 0, width);
      if (first.advance()) {
        waiting.add(first);
      }
    }
  }

  private final class Run implements Comparable<Run> {
    private final int[] record = new int[width];
    private final long end;
    private long position;
    private IntBuffer ready;

    /** The records that are ready, and then those in a range of the scratch file. */
    Run(IntBuffer ready, long position, long end) {
      this.ready = ready;
      this.position = position;
      this.end = end;
    }

    boolean advance() {
      if (!ready.hasRemaining() && position < end) {
        readPage();
      }
      boolean more = ready.hasRemaining();
      for (int i = 0; more && i < width; i++) {
        record[i] = ready.get();
      }
      return more;
    }

    private void readPage() {
      ByteBuffer page = newPage();
      page.limit((int) Math.min(page.capacity(), end - position));
      try {
        while (page.hasRemaining()) {
          if (scratch().read(page, position + page.position()) < 0) {
            throw new EOFException("a file there was cut short");
          }
        }
      } catch (IOException e) {
        throw ScratchFile.failure(e);
      }
      position += page.limit();
      ready = page.flip().asIntBuffer();
    }

    @Override
    public int compareTo(Run other) {
      return record[0] != other.record[0]
          ? Integer.compare(other.record[0], record[0])
          : Arrays.compare(record, other.record);
    }
  }
}
