package dev.foreword.internal.vocabulary;

import dev.foreword.internal.token.PackedSpelling;
import java.util.Arrays;

/** Spellings that wait for their ids, since a table is much quicker to ask for many at once. */
public final class SpellingQueue {
  private static final int CAPACITY = 256;

  private final SpellingTable table;
  private final int[] ids;
  private final long[] tags = new long[CAPACITY];

  /** Twice each one's place among the ids, and one more if it is leading. */
  private final int[] places = new int[CAPACITY];

  private final int[] starts = new int[CAPACITY];
  private final int[] scratch = new int[CAPACITY];

  /** The text of those whose tag is a hash. */
  private char[] characters = new char[16 * CAPACITY];

  private int length;
  private int size;

  public SpellingQueue(SpellingTable table, int[] ids) {
    this.table = table;
    this.ids = ids;
  }

  /** Counts a use of the spelling, and has its id at that place by the next {@link #flush}. */
  public void add(char[] text, int start, int end, boolean leading, int place) {
    long tag = PackedSpelling.of(text, start, end);
    tags[size] = tag;
    places[size] = 2 * place + (leading ? 1 : 0);
    starts[size] = length;
    if (PackedSpelling.isHash(tag)) {
      keep(text, start, end - start);
    }
    if (++size == CAPACITY) {
      flush();
    }
  }

  public void flush() {
    table.prefetch(tags, size, scratch);
    for (int i = 0; i < size; i++) {
      ids[places[i] >> 1] = table.add(tags[i], characters, starts[i], places[i] & 1);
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
