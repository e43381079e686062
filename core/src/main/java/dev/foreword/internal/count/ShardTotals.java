package dev.foreword.internal.count;

import java.io.Serializable;
import java.util.Arrays;

/** What the shards have in common. Totals add up, in any order, to the same result. */
public final class ShardTotals implements Serializable {
  private static final long serialVersionUID = 1L;

  final CountOfCounts tally = new CountOfCounts();

  /** For each word, the number of different words that it follows. */
  final int[] predecessors;

  /** The most followers, or children, of any context. */
  int widest;

  public ShardTotals(int terms) {
    predecessors = new int[terms];
  }

  /** Notes the followers of a context of {@code depth} words, by their places. */
  void noteFollowers(int depth, int[] places, int size) {
    noteWidth(size);
    for (int i = 0; depth == 1 && i < size; i++) {
      predecessors[places[i]]++;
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
