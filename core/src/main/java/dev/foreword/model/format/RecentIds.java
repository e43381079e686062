package dev.foreword.model.format;

/** Remembers the ids of short ASCII keys, which one cache line then answers. For one thread. */
final class RecentIds {
  /** Seven bits for each character fit in a long. */
  static final int MAX_LENGTH = 9;

  private static final int SLOT_BITS = 14;

  private final Vocabulary vocabulary;

  /** A packed key and its id, side by side. No key packs to 0, since none holds a NUL. */
  private final long[] slots = new long[2 << SLOT_BITS];

  RecentIds(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  int id(byte[] key, int length) {
    long packed = 0;
    for (int i = 0; i < length; i++) {
      packed = packed << 7 | key[i];
    }
    int slot = (int) ((packed * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS)) << 1;
    if (slots[slot] != packed) {
      slots[slot + 1] = vocabulary.id(key, length);
      slots[slot] = packed;
    }
    return (int) slots[slot + 1];
  }
}
