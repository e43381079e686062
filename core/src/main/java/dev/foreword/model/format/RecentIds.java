package dev.foreword.model.format;

/**
 * Remembers the ids of short ASCII keys, which one cache line then answers.
 *
 * <p>Threads may share it without a lock. A key is stored mixed with its id, so the halves of two
 * different writes do not pass for an entry (Hyatt and Mann's lockless hash table).
 */
final class RecentIds {
  /** Seven bits for each character fit in a long. */
  static final int MAX_LENGTH = 9;

  private static final int SLOT_BITS = 14;
  private static final long MIXER = 0x9E3779B97F4A7C15L;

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
    int slot = (int) ((packed * MIXER) >>> (Long.SIZE - SLOT_BITS)) << 1;
    long id = slots[slot + 1];
    if (slots[slot] != (packed ^ (id * MIXER))) {
      id = vocabulary.id(key, length);
      slots[slot] = packed ^ (id * MIXER);
      slots[slot + 1] = id;
    }
    return (int) id;
  }
}
