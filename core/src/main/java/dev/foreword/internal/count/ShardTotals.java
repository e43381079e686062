package dev.foreword.internal.count;

import java.io.Serializable;
import java.util.Arrays;

/** What the shards have in common. Totals add up, in any order, to the same result. */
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

  /** Notes the followers of a context of {@code depth} words, by their places. */
  void addFollowers(int depth, int[] places, int size) {
    addFanOut(size);
    for (int i = 0; depth == 1 && i < size; i++) {
      predecessors[places[i]]++;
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
