package dev.foreword.explore.internal.ngrams;

import dev.foreword.ForewordException;
import dev.foreword.internal.count.NgramVisitor;
import dev.foreword.internal.vocabulary.TokenBlock;
import java.util.Arrays;
import java.util.Iterator;

/** Maps the n-gram at each position in the text to its rank, which is its column in a matrix. */
final class ColumnIndex {
  static final int NONE = -1;

  private static final int MAX_COLUMNS = 1 << 28;
  private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

  /** Extra slots, so that in a table of few n-grams most misses end at the first probe. */
  private static final int SPARE_SLOTS = 1 << 16;

  private final int n;
  private final int[] ids;

  /** Columns: by id for single words, and otherwise in an open hash table. */
  private final int[] slots;

  ColumnIndex(RankedNgrams ranking) {
    int size = count(ranking);
    this.n = ranking.length();
    this.ids = new int[n == 1 ? 0 : size * n];
    this.slots = new int[n == 1 ? ranking.vocabularySize() : size + size / 2 + SPARE_SLOTS];
    Arrays.fill(slots, NONE);
    Iterator<int[]> records = ranking.records();
    for (int column = 0; column < size; column++) {
      int[] record = records.next();
      if (n == 1) {
        slots[record[1]] = column;
      } else {
        System.arraycopy(record, 1, ids, column * n, n);
        slots[slot(record, 1)] = column;
      }
    }
  }

  /** The number of columns for a ranking, which is refused if it has too many n-grams. */
  static int count(RankedNgrams ranking) {
    if (ranking.size() > MAX_COLUMNS) {
      throw new ForewordException(
          "The matrix would have more than " + MAX_COLUMNS + " terms; use a sample of the text.");
    }
    return (int) ranking.size();
  }

  /** The memory that this takes for so many n-grams of two words or more. */
  static long bytes(int n, long ngrams) {
    return ngrams * (n * Integer.BYTES + 6) + SPARE_SLOTS * Integer.BYTES;
  }

  /** An array that is long enough for the columns of any block. */
  static int[] forOneBlock() {
    return new int[Character.MAX_VALUE];
  }

  /**
   * Sets, for each position after a block's overlap, the column of the n-gram that ends there, or
   * {@link #NONE}.
   */
  void find(int[] tokens, int[] columns) {
    if (n == 1) {
      for (int at = TokenBlock.OVERLAP; at < tokens.length; at++) {
        columns[at] = slots[tokens[at]];
      }
      return;
    }
    readFirstSlots(tokens, columns);
    for (int at = TokenBlock.OVERLAP; at < tokens.length; at++) {
      if (columns[at] != NONE && !holds(columns[at], tokens, at - n + 1)) {
        columns[at] = endingAt(tokens, at);
      }
    }
  }

  /** The column of the n-gram of two words or more that ends at this position, or none. */
  int endingAt(int[] tokens, int at) {
    return slots[slot(tokens, at - n + 1)];
  }

  /** Gives the visitor a column's n-gram, if it has two words or more. */
  void visit(int column, long count, NgramVisitor visitor) {
    visitor.visit(ids, column * n, n, count);
  }

  /** Uses a rolling hash. In a loop of only loads, the cache misses overlap. */
  private void readFirstSlots(int[] tokens, int[] columns) {
    long weightOfOldest = 1;
    for (int i = 0; i < n; i++) {
      weightOfOldest *= HASH_MULTIPLIER;
    }
    long hash = hash(tokens, TokenBlock.OVERLAP - n);
    for (int at = TokenBlock.OVERLAP; at < tokens.length; at++) {
      hash = (hash - tokens[at - n] * weightOfOldest + tokens[at]) * HASH_MULTIPLIER;
      columns[at] = slots[firstSlot(hash)];
    }
  }

  /** The slot that holds the n-gram, or the free one where it belongs. */
  private int slot(int[] words, int start) {
    int slot = firstSlot(hash(words, start));
    while (slots[slot] != NONE && !holds(slots[slot], words, start)) {
      slot = slot + 1 == slots.length ? 0 : slot + 1;
    }
    return slot;
  }

  private boolean holds(int column, int[] words, int start) {
    for (int i = 0; i < n; i++) {
      if (ids[column * n + i] != words[start + i]) {
        return false;
      }
    }
    return true;
  }

  private long hash(int[] words, int start) {
    long hash = 0;
    for (int at = start; at < start + n; at++) {
      hash = (hash + words[at]) * HASH_MULTIPLIER;
    }
    return hash;
  }

  private int firstSlot(long hash) {
    return (int) (((hash >>> Integer.SIZE) * slots.length) >>> Integer.SIZE);
  }
}
