package dev.foreword.internal.count;

/**
 * Deals out shards, the largest first. A thread's buffers are as large as its largest shard, so the
 * few giants go to half of the threads, unless the others have nothing else left.
 */
final class ShardDispenser {
  /** A giant is more than this part of the largest shard. */
  private static final int LARGE_DIVISOR = 4;

  private final int count;
  private final int largeCount;
  private int nextLarge;
  private int nextOther;

  /** The sizes descend. */
  ShardDispenser(long[] sizes) {
    count = sizes.length;
    while (nextOther < count && sizes[nextOther] > sizes[0] / LARGE_DIVISOR) {
      nextOther++;
    }
    largeCount = nextOther;
  }

  /** The place of a shard that no thread has had. One must be left. */
  synchronized int next(int thread) {
    boolean takesGiant = nextOther == count || (thread % 2 == 0 && nextLarge < largeCount);
    return takesGiant ? nextLarge++ : nextOther++;
  }
}
