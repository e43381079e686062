package dev.foreword.internal.count;

import java.io.Serializable;
import java.util.Arrays;

/** The statistics that span shards. They add up, in any order, to the same result. */
public final class ShardTotals implements Serializable {
  private static final long serialVersionUID = 1L;

  final CountOfCounts countOfCounts = new CountOfCounts();

  /** For each word, the number of different words that it follows. */
  final int[] predecessors;

  /** The most followers, or children, of any context. */
  int maxFanOut;

  public ShardTotals(int terms) {
    predecessors = new int[terms];
  }

  /**
   * Adds the followers of a context of {@code depth} words, by their indexes in its parent's list.
   */
  void addFollowers(int depth, int[] indexes, int size) {
    addFanOut(size);
    for (int i = 0; depth == 1 && i < size; i++) {
      predecessors[indexes[i]]++;
    }
  }

  void addFanOut(int width) {
    maxFanOut = Math.max(maxFanOut, width);
  }

  /** Returns these totals, with the others added. */
  public ShardTotals add(ShardTotals other) {
    countOfCounts.add(other.countOfCounts);
    addFanOut(other.maxFanOut);
    Arrays.setAll(predecessors, word -> predecessors[word] + other.predecessors[word]);
    return this;
  }
}
