package dev.foreword.explore.internal.ngrams;

import dev.foreword.explore.ngrams.Ngram;
import dev.foreword.internal.count.NgramVisitor;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.vocabulary.TermTable;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * The most frequent n-grams of one length, or all of them, gathered from many threads in bounded
 * memory. Equal counts go in alphabetical order.
 */
public final class RankedNgrams implements Iterable<Ngram>, AutoCloseable {
  /** As a limit, keeps every n-gram. */
  public static final long ALL = Long.MAX_VALUE;

  private static final int MIN_CAPACITY = 1 << 10;
  private static final int MAX_CAPACITY = 1 << 20;

  private final int n;
  private final long limit;
  private final int capacity;
  private final TermTable terms;
  private final SortedRuns runs;
  private final List<Collector> collectors = new ArrayList<>();

  /** The few n-grams whose count is too large for a record, and which therefore come first. */
  private final List<Overflow> overflows = new ArrayList<>();

  private long collected;

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Overflow(long count, int[] ids) {}

  /** A ranking of the first {@code limit} n-grams of the text, for so many visitors. */
  public RankedNgrams(int n, long limit, TokenizedCorpus text, int visitors) {
    this.n = n;
    this.limit = limit;
    this.terms = text.terms();
    long availableBytes = bytes(text.workspace());
    // A buffer has room to grow, and is sorted into a copy with two keys for each record.
    long fit = availableBytes / visitors / ((n + 1) * 4L * Integer.BYTES + 2 * Long.BYTES);
    long wanted = 4 * Math.min(limit, MAX_CAPACITY / 4);
    this.capacity = (int) Math.max(MIN_CAPACITY, Math.min(wanted, fit));
    this.runs = new SortedRuns(n, availableBytes / 2, text.workspace());
  }

  /** The most memory that a ranking takes. */
  public static long bytes(Workspace workspace) {
    return workspace.bytes() / 10;
  }

  /** A visitor for one thread, which skips n-grams of other lengths. */
  public NgramVisitor newVisitor() {
    Collector collector = new Collector();
    collectors.add(collector);
    return collector;
  }

  /** Ends the collecting. Call it once, before any reading. */
  public void finish() {
    for (Collector collector : collectors) {
      collector.buffer.sort();
      runs.keep(collector.buffer);
      collected += collector.spilled + collector.buffer.size();
    }
    runs.finish();
    collected += overflows.size();
    overflows.sort(
        Comparator.comparingLong(Overflow::count)
            .reversed()
            .thenComparing(Overflow::ids, Arrays::compare));
  }

  int length() {
    return n;
  }

  int vocabularySize() {
    return terms.size();
  }

  /** An upper bound on the count of any n-gram that the limit has left out. */
  public long cutoffCount() {
    long cutoff = 0;
    if (size() == limit) {
      for (Ngram ngram : this) {
        cutoff = ngram.count();
      }
    }
    return cutoff;
  }

  public long size() {
    return Math.min(limit, collected);
  }

  /**
   * Each record is a count, or 0 if that overflows an int, and then the ids, in an array that the
   * next call overwrites.
   */
  Iterator<int[]> records() {
    SortedRuns.Merge merge = runs.merge();
    int[] record = new int[n + 1];
    Iterator<Overflow> first = overflows.iterator();
    return new Iterator<>() {
      private long left = size();

      @Override
      public boolean hasNext() {
        return left > 0;
      }

      @Override
      public int[] next() {
        if (left-- <= 0) {
          throw new NoSuchElementException();
        }
        if (first.hasNext()) {
          System.arraycopy(first.next().ids(), 0, record, 1, n);
        } else {
          merge.next(record);
        }
        return record;
      }
    };
  }

  @Override
  public Iterator<Ngram> iterator() {
    Iterator<int[]> records = records();
    Iterator<Overflow> first = overflows.iterator();
    StringBuilder words = new StringBuilder();
    int[] ids = new int[n];
    int[] ends = new int[n + 1];
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return records.hasNext();
      }

      @Override
      public Ngram next() {
        int[] record = records.next();
        // Equal counts are in alphabetical order, so a row often starts as the one before did.
        int same = 0;
        while (same < n && ids[same] == record[same + 1]) {
          same++;
        }
        words.setLength(ends[same]);
        for (int i = same; i < n; i++) {
          ids[i] = record[i + 1];
          ends[i + 1] = words.append(terms.spelling(ids[i])).append(' ').length();
        }
        long count = first.hasNext() ? first.next().count() : record[0];
        return new Ngram(words.substring(0, words.length() - 1), count);
      }
    };
  }

  /** Frees the runs on disk. */
  @Override
  public void close() {
    runs.close();
  }

  private synchronized void addOverflow(Overflow overflow) {
    overflows.add(overflow);
  }

  private final class Collector implements NgramVisitor {
    private final NgramBuffer buffer = new NgramBuffer(n, terms.size());
    private long spilled;

    /** The count and first word of the last n-gram in the top so far. None after it can get in. */
    private int minCount;

    private int lastWord;

    @Override
    public void visit(int[] ids, int start, int length, long count) {
      if (count >= minCount && length == n && (count > minCount || ids[start] <= lastWord)) {
        if (count > Integer.MAX_VALUE) {
          addOverflow(new Overflow(count, Arrays.copyOfRange(ids, start, start + n)));
          return;
        }
        buffer.add(ids, start, (int) count);
        if (buffer.size() == capacity) {
          truncateOrSpill();
        }
      }
    }

    private void truncateOrSpill() {
      buffer.sort();
      if (limit <= capacity / 2) {
        buffer.truncate((int) limit);
        minCount = buffer.count(buffer.size() - 1);
        lastWord = buffer.firstWord(buffer.size() - 1);
      } else {
        runs.spill(buffer);
        spilled += buffer.size();
        buffer.truncate(0);
      }
    }
  }
}
