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
 * Takes the pages of shards from many threads, and writes them to a file in order. The current
 * shard is streamed, so it may be of any size. Threads with later shards wait once the queue is
 * full.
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
  private int currentShard;
  private @Nullable ModelWriter file;

  /** At first, the vocabulary is being written. */
  private boolean isWriting = true;

  ShardQueue(long maxBytes) {
    this.maxItems = Math.max(1, maxBytes / (BitWriter.PAGE_BITS / Byte.SIZE));
  }

  /** Sets the file once the vocabulary is written, and writes the pages that were waiting. */
  void open(ModelWriter started) {
    file = started;
    drain(nextReady());
  }

  ModelWriter file() {
    return Objects.requireNonNull(file);
  }

  /** Returns a page to fill next. */
  long[] exchange(int shard, long[] page, int bits) {
    drain(enqueue(shard, new Page(page, bits)));
    long[] spare = sparePages.poll();
    return spare != null ? spare : BitWriter.newPage();
  }

  void end(int shard, EncodedShard encoded) {
    drain(enqueue(shard, new End(encoded)));
  }

  /** A thread that finds no other writing writes all that is ready. */
  private void drain(@Nullable Item first) {
    for (Item ready = first; ready != null; ready = nextReady()) {
      if (ready instanceof Page page) {
        file().addBits(page.longs(), page.bits());
        sparePages.add(page.longs());
      } else if (ready instanceof End end) {
        file().add(end.shard());
      }
    }
  }

  private synchronized @Nullable Item enqueue(int shard, Item item) {
    try {
      while (items >= maxItems && (shard != currentShard || isWriting)) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Workers.interrupted();
    }
    waiting.computeIfAbsent(shard, first -> new ArrayDeque<>()).add(item);
    items++;
    return isWriting ? null : nextReady();
  }

  private synchronized @Nullable Item nextReady() {
    Queue<Item> own = waiting.get(currentShard);
    Item ready = own == null ? null : own.poll();
    isWriting = ready != null;
    items -= isWriting ? 1 : 0;
    if (ready instanceof End) {
      waiting.remove(currentShard++);
    }
    notifyAll();
    return ready;
  }
}
