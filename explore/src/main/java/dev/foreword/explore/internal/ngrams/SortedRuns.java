package dev.foreword.explore.internal.ngrams;

import dev.foreword.internal.spill.PageReader;
import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sorted runs of records, in memory or on disk, that are read back as one. */
final class SortedRuns implements AutoCloseable {
  private static final int RECORDS_AT_ONCE = 64;

  private final int width;
  private final Workspace workspace;
  private final long maxFanIn;
  private final List<NgramBuffer> kept = new ArrayList<>();
  private final Deque<Spilled> spilled = new ArrayDeque<>();

  private record Spilled(Pages pages, long records) {}

  /** Reading takes a page for each run, in at most {@code readingBytes}. */
  SortedRuns(int n, long readingBytes, Workspace workspace) {
    this.width = n + 1;
    this.workspace = workspace;
    this.maxFanIn = Math.max(2, readingBytes / workspace.pageBytes());
  }

  /** Adds a sorted buffer, which must not change afterwards. */
  void keep(NgramBuffer buffer) {
    kept.add(buffer);
  }

  /** Adds a copy on disk of a sorted buffer. Any thread may call this. */
  void spill(NgramBuffer buffer) {
    PageWriter out = new PageWriter(workspace);
    out.write(buffer.fields(), 0, buffer.size() * width);
    add(out.finish(), buffer.size());
  }

  private void add(Pages pages, long records) {
    pages.spill();
    synchronized (spilled) {
      spilled.add(new Spilled(pages, records));
    }
  }

  /** Merges runs until all can be read at once. No run may be added afterwards. */
  void finish() {
    int[] record = new int[width];
    while (spilled.size() > maxFanIn) {
      List<Spilled> some = Stream.generate(spilled::remove).limit(maxFanIn).toList();
      long records = some.stream().mapToLong(Spilled::records).sum();
      Merge merge = new Merge(some.stream().map(Run::new));
      PageWriter out = new PageWriter(workspace);
      for (long left = records; left > 0; left--) {
        merge.next(record);
        out.write(record, 0, width);
      }
      some.forEach(run -> run.pages().close());
      add(out.finish(), records);
    }
  }

  /** Starts reading from the first record. */
  Merge merge() {
    return new Merge(Stream.concat(kept.stream().map(Run::new), spilled.stream().map(Run::new)));
  }

  @Override
  public void close() {
    spilled.forEach(run -> run.pages().close());
  }

  /** The records of some runs, in the order of {@link NgramBuffer#sort}. */
  final class Merge {
    private final PriorityQueue<Run> queue = new PriorityQueue<>();

    /** A run that stays first, as one often does for long, need not go through the queue. */
    private @Nullable Run current;

    private Merge(Stream<Run> runs) {
      runs.filter(Run::advance).forEach(queue::add);
    }

    /** Copies the next record, of which there must be one. */
    void next(int[] record) {
      Run first = current != null ? current : queue.remove();
      System.arraycopy(first.ready, first.at, record, 0, width);
      current = first.advance() ? first : null;
      if (current != null && !queue.isEmpty() && first.compareTo(queue.element()) > 0) {
        queue.add(first);
        current = null;
      }
    }
  }

  private final class Run implements Comparable<Run> {
    private final int[] ready;
    private final @Nullable PageReader rest;
    private long unread;
    private int end;

    /** Where the record being read starts. */
    private int at = -width;

    Run(NgramBuffer buffer) {
      ready = buffer.fields();
      rest = null;
      end = buffer.size() * width;
    }

    Run(Spilled run) {
      ready = new int[RECORDS_AT_ONCE * width];
      rest = new PageReader(run.pages());
      unread = run.records() * width;
    }

    boolean advance() {
      at += width;
      if (at == end && rest != null) {
        at = 0;
        end = (int) Math.min(ready.length, unread);
        rest.read(ready, 0, end);
        unread -= end;
      }
      return at < end;
    }

    @Override
    public int compareTo(Run other) {
      return ready[at] != other.ready[other.at]
          ? Integer.compare(other.ready[other.at], ready[at])
          : Arrays.compare(ready, at, at + width, other.ready, other.at, other.at + width);
    }
  }
}
