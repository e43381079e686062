package dev.foreword.count;

import java.io.Serializable;
import java.util.Arrays;

/** What the shards have in common. Totals add up, in any order, to the same result. */
public final class ShardTotals implements Serializable {
  private static final long serialVersionUID = 1L;

  final Tally tally = new Tally();

  /** For each word, the number of different words that it follows. */
  final int[] predecessors;

  /** The most followers, or children, of any context. */
  int widest;

  public ShardTotals(int terms) {
    predecessors = new int[terms];
  }

  /** Adds a follower, by its place, of a context of {@code depth} words. */
  void add(int depth, int place, long count) {
    tally.add(depth + 1, count);
    if (depth == 1) {
      predecessors[place]++;
    }
  }

  void noteWidth(int width) {
    widest = Math.max(widest, width);
  }

  /** Returns these totals, with the others added. */
  public ShardTotals add(ShardTotals other) {
    tally.add(other.tally);
    noteWidth(other.widest);
    Arrays.setAll(predecessors, word -> predecessors[word] + other.predecessors[word]);
    return this;
  }
}
