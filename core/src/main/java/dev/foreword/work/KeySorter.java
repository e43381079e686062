package dev.foreword.work;

import java.util.Arrays;

/** A stable sort of longs by their high half, which holds a word id. */
public final class KeySorter {
  private static final int INSERTION_LIMIT = 32;
  private static final int MAX_DIGIT_BITS = 11;

  private final int keyBits;
  private final int[] counts = new int[1 << MAX_DIGIT_BITS];
  private long[] spare = {};

  public KeySorter(int vocabularySize) {
    keyBits = Integer.SIZE - Integer.numberOfLeadingZeros(vocabularySize);
  }

  /** A key that sorts by {@code word}, and carries the number of a record. */
  public static long key(int word, int record) {
    return (long) word << Integer.SIZE | record;
  }

  public static int word(long key) {
    return (int) (key >>> Integer.SIZE);
  }

  public static int record(long key) {
    return (int) key;
  }

  /** The end of the keys from {@code start} on that have the same word. */
  public static int groupEnd(long[] keys, int start, int to) {
    int word = word(keys[start]);
    int end = start + 1;
    while (end < to && word(keys[end]) == word) {
      end++;
    }
    return end;
  }

  public void sort(long[] keys, int from, int to) {
    int length = to - from;
    if (length <= INSERTION_LIMIT) {
      insertionSort(keys, from, to);
      return;
    }
    if (spare.length < length) {
      spare = new long[keys.length];
    }
    // A digit has about as many values as the range has keys, so clearing the counts is cheap.
    int widest = Math.min(MAX_DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(length));
    int passes = (keyBits + widest - 1) / widest;
    int digitBits = (keyBits + passes - 1) / passes;
    for (int pass = 0; pass < passes; pass++) {
      int shift = Integer.SIZE + pass * digitBits;
      if (pass % 2 == 0) {
        distribute(keys, from, spare, 0, length, shift, digitBits);
      } else {
        distribute(spare, 0, keys, from, length, shift, digitBits);
      }
    }
    if (passes % 2 == 1) {
      System.arraycopy(spare, 0, keys, from, length);
    }
  }

  private void distribute(
      long[] source, int from, long[] target, int to, int length, int shift, int digitBits) {
    int[] counts = this.counts;
    int mask = (1 << digitBits) - 1;
    Arrays.fill(counts, 0, mask + 1, 0);
    for (int i = from; i < from + length; i++) {
      counts[(int) (source[i] >>> shift) & mask]++;
    }
    for (int digit = 0, next = to; digit <= mask; digit++) {
      int count = counts[digit];
      counts[digit] = next;
      next += count;
    }
    for (int i = from; i < from + length; i++) {
      long key = source[i];
      target[counts[(int) (key >>> shift) & mask]++] = key;
    }
  }

  private static void insertionSort(long[] keys, int from, int to) {
    for (int i = from + 1; i < to; i++) {
      long key = keys[i];
      long ceiling = key | 0xFFFFFFFFL;
      int at = i;
      for (; at > from && keys[at - 1] > ceiling; at--) {
        keys[at] = keys[at - 1];
      }
      keys[at] = key;
    }
  }
}
