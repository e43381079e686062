package dev.foreword.explore.internal.ngrams;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.sort.KeySorter;
import java.util.Arrays;

/** N-grams of one length in a flat array. A record is a count and then the ids. */
final class NgramBuffer {
  private final int width;
  private final int vocabularySize;
  private int[] fields;
  private int size;

  NgramBuffer(int n, int vocabularySize) {
    this.width = n + 1;
    this.vocabularySize = vocabularySize;
    this.fields = new int[64 * width];
  }

  void add(int[] ids, int start, int count) {
    int at = size++ * width;
    if (at == fields.length) {
      fields = Arrays.copyOf(fields, 2 * at);
    }
    fields[at] = count;
    for (int i = 1; i < width; i++) {
      fields[at + i] = ids[start + i - 1];
    }
  }

  int size() {
    return size;
  }

  int count(int record) {
    return fields[record * width];
  }

  int firstWord(int record) {
    return fields[record * width + 1];
  }

  /** The records, of which only the first {@link #size} are in use. */
  int[] fields() {
    return fields;
  }

  void truncate(int records) {
    size = Math.min(size, records);
  }

  /** Puts the most frequent first, and equals in order of their ids: one stable sort a column. */
  void sort() {
    long[] keys = new long[size];
    int highest = 0;
    for (int record = 0; record < size; record++) {
      keys[record] = record;
      highest = Math.max(highest, count(record));
    }
    KeySorter byWord = new KeySorter(Layout.bitsFor(vocabularySize));
    for (int column = width - 1; column >= 0; column--) {
      for (int i = 0; i < size; i++) {
        int record = KeySorter.record(keys[i]);
        int field = fields[record * width + column];
        keys[i] = KeySorter.key(column == 0 ? highest - field : field, record);
      }
      (column == 0 ? new KeySorter(Layout.bitsFor(highest)) : byWord).sort(keys, 0, size);
    }
    int[] sorted = new int[fields.length];
    for (int i = 0; i < size; i++) {
      System.arraycopy(fields, KeySorter.record(keys[i]) * width, sorted, i * width, width);
    }
    fields = sorted;
  }
}
