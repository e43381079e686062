package dev.foreword.internal.write;

import dev.foreword.internal.parallel.Workers;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Takes the pages of shards from many threads, and passes them to a file in order. The shard whose
 * turn it is streams through, so it may be of any size. A thread that is ahead waits once the queue
 * is full.
 */
final class ShardQueue {
  private sealed interface Item {}

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Page(long[] longs, int bits) implements Item {}

  private record End(EncodedShard shard) implements Item {}

  private final long maxItems;
  private final Map<Integer, Queue<Item>> waiting = new HashMap<>();
  private final Queue<long[]> sparePages = new ConcurrentLinkedQueue<>();
  private long items;
  private int turn;
  private @Nullable ModelWriter file;

  /** At first, the vocabulary is being written. */
  private boolean isWriting = true;

  ShardQueue(long maxBytes) {
    this.maxItems = Math.max(1, maxBytes / (BitWriter.PAGE_BITS / Byte.SIZE));
  }

  /** Takes the file, for which all pages have waited. */
  void open(ModelWriter started) {
    file = started;
    writeFrom(nextDue());
  }

  ModelWriter file() {
    return Objects.requireNonNull(file);
  }

  /** Returns a page to fill next. */
  long[] exchange(int shard, long[] page, int bits) {
    writeFrom(enqueue(shard, new Page(page, bits)));
    long[] spare = sparePages.poll();
    return spare != null ? spare : BitWriter.newPage();
  }

  void end(int shard, EncodedShard encoded) {
    writeFrom(enqueue(shard, new End(encoded)));
  }

  /** Whichever thread finds nobody writing writes all that is due. */
  private void writeFrom(@Nullable Item first) {
    for (Item due = first; due != null; due = nextDue()) {
      if (due instanceof Page page) {
        file().addBits(page.longs(), page.bits());
        sparePages.add(page.longs());
      } else if (due instanceof End end) {
        file().add(end.shard());
      }
    }
  }

  private synchronized @Nullable Item enqueue(int shard, Item item) {
    try {
      while (items >= maxItems && (shard != turn || isWriting)) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Workers.interrupted();
    }
    waiting.computeIfAbsent(shard, first -> new ArrayDeque<>()).add(item);
    items++;
    return isWriting ? null : nextDue();
  }

  private synchronized @Nullable Item nextDue() {
    Queue<Item> own = waiting.get(turn);
    Item due = own == null ? null : own.poll();
    isWriting = due != null;
    items -= isWriting ? 1 : 0;
    if (due instanceof End) {
      waiting.remove(turn++);
    }
    notifyAll();
    return due;
  }
}
