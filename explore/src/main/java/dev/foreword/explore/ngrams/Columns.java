package dev.foreword.explore.ngrams;

import dev.foreword.ForewordException;
import dev.foreword.text.token.Term;
import java.util.Arrays;
import java.util.Iterator;

/** Finds the rank of the n-gram at a place in the text, which is its column in a matrix. */
final class Columns {
  static final int NONE = -1;

  private static final int MAX_COLUMNS = 1 << 28;
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private final int n;
  private final int[] ids;

  /** Columns: by id for single words, and otherwise in an open hash table. */
  private final int[] slots;

  /** The ranking must hold every n-gram of the text. */
  Columns(int n, Ranking ranking, int vocabularySize) {
    if (ranking.size() > MAX_COLUMNS) {
      throw new ForewordException(
          "The matrix would have more than " + MAX_COLUMNS + " terms; use a sample of the text.");
    }
    int size = (int) ranking.size();
    this.n = n;
    this.ids = new int[n == 1 ? 0 : size * n];
    this.slots = new int[n == 1 ? vocabularySize : size + size / 2 + 1];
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

  /** The memory that this takes for so many n-grams of two words or more. */
  static long bytes(int n, long ngrams) {
    return ngrams * (n * Integer.BYTES + 6);
  }

  /** The column of the n-gram whose last word is at {@code last}, or {@link #NONE} at a gap. */
  int endingAt(int[] tokens, int last) {
    if (n == 1) {
      return slots[tokens[last]];
    }
    for (int at = last - n + 1; at <= last; at++) {
      if (tokens[at] == Term.GAP) {
        return NONE;
      }
    }
    return slots[slot(tokens, last - n + 1)];
  }

  /** The slot that holds the n-gram, or the free one where it belongs. */
  private int slot(int[] words, int start) {
    long hash = 0;
    for (int at = start; at < start + n; at++) {
      hash = (Long.rotateLeft(hash, 23) ^ words[at]) * MIXER;
    }
    int slot = (int) (((hash >>> Integer.SIZE) * slots.length) >>> Integer.SIZE);
    while (slots[slot] != NONE
        && !Arrays.equals(ids, slots[slot] * n, slots[slot] * n + n, words, start, start + n)) {
      slot = slot + 1 == slots.length ? 0 : slot + 1;
    }
    return slot;
  }
}
