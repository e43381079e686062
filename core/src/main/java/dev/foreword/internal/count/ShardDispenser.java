package dev.foreword.internal.count;

/**
 * Assigns shards to threads, the largest first. A thread's buffers grow to fit its largest shard,
 * so the few large shards go to half of the threads, unless the others have nothing else left.
 */
final class ShardDispenser {
  /** A shard is large if it exceeds the largest divided by this. */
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

  /** The index of an unassigned shard. One must be left. */
  synchronized int next(int thread) {
    boolean takesLarge = nextOther == count || (thread % 2 == 0 && nextLarge < largeCount);
    return takesLarge ? nextLarge++ : nextOther++;
  }
}
