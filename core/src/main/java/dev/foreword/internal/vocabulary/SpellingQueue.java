package dev.foreword.internal.vocabulary;

import dev.foreword.internal.token.PackedSpelling;
import java.util.Arrays;

/** Batches look-ups in a {@link SpellingTable}, so that their cache misses overlap. */
public final class SpellingQueue {
  private static final int CAPACITY = 256;

  private final SpellingTable table;
  private final int[] ids;
  private final long[] packedSpellings = new long[CAPACITY];

  /** Each spelling's index in {@code ids}, shifted left, with the low bit set if it is leading. */
  private final int[] targets = new int[CAPACITY];

  private final int[] starts = new int[CAPACITY];
  private final int[] scratch = new int[CAPACITY];

  /** The text of the spellings that are packed as a hash. */
  private char[] characters = new char[16 * CAPACITY];

  private int length;
  private int size;

  public SpellingQueue(SpellingTable table, int[] ids) {
    this.table = table;
    this.ids = ids;
  }

  /** Counts the spelling. Its id is in {@code ids[index]} after the next {@link #flush}. */
  public void add(char[] text, int start, int end, boolean leading, int index) {
    long packed = PackedSpelling.of(text, start, end);
    packedSpellings[size] = packed;
    targets[size] = 2 * index + (leading ? 1 : 0);
    starts[size] = length;
    if (PackedSpelling.isHash(packed)) {
      keep(text, start, end - start);
    }
    if (++size == CAPACITY) {
      flush();
    }
  }

  public void flush() {
    table.prefetch(packedSpellings, size, scratch);
    for (int i = 0; i < size; i++) {
      ids[targets[i] >> 1] = table.add(packedSpellings[i], characters, starts[i], targets[i] & 1);
    }
    size = 0;
    length = 0;
  }

  private void keep(char[] text, int start, int count) {
    if (length + count > characters.length) {
      characters = Arrays.copyOf(characters, 2 * (length + count));
    }
    System.arraycopy(text, start, characters, length, count);
    length += count;
  }
}
