package dev.foreword.internal.sort;

/** A stable sort of longs by their high half, which holds a word id. */
public final class KeySorter {
  private static final int HIGH_HALF = 1;

  private final RecordSorter sorter;

  public KeySorter(int keyBits) {
    sorter = new RecordSorter(1, keyBits);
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
    sorter.sort(keys, from, to, HIGH_HALF);
  }
}
