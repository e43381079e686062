package dev.foreword.internal.count;

import dev.foreword.internal.model.Layout;
import java.io.Serializable;

/**
 * How many n-grams of each order have each small count, from which Kneser-Ney's discounts are
 * estimated. Those of the shards add up, in any order, to the same result.
 */
public final class CountOfCounts implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Kneser-Ney's discounts need the number of n-grams with each count up to this one. */
  public static final int MAX_COUNT = 4;

  private static final int ROW = MAX_COUNT + 2;

  private final long[] byOrderAndCount = new long[(Layout.MAX_ORDER + 1) * ROW];

  /** Adds one n-gram. */
  public void add(int order, long count) {
    byOrderAndCount[order * ROW + (int) Math.min(count, MAX_COUNT + 1)]++;
  }

  void add(CountOfCounts other) {
    for (int i = 0; i < byOrderAndCount.length; i++) {
      byOrderAndCount[i] += other.byOrderAndCount[i];
    }
  }

  /** Adds one order of the other's counts. */
  void add(CountOfCounts other, int order) {
    for (int i = order * ROW; i < (order + 1) * ROW; i++) {
      byOrderAndCount[i] += other.byOrderAndCount[i];
    }
  }

  /** The number of different n-grams of an order. */
  public long ngrams(int order) {
    long total = 0;
    for (int count = 1; count < ROW; count++) {
      total += byOrderAndCount[order * ROW + count];
    }
    return total;
  }

  /** The number of n-grams of an order with exactly this count, from 1 to {@link #MAX_COUNT}. */
  public long withCount(int order, int count) {
    return byOrderAndCount[order * ROW + count];
  }
}
