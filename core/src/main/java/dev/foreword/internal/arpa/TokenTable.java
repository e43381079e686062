package dev.foreword.internal.arpa;

import dev.foreword.internal.token.PackedSpelling;
import java.util.Arrays;

/** From a token's characters to a number, with no string made. Once filled, threads share it. */
final class TokenTable {
  static final int ABSENT = Integer.MIN_VALUE;

  /** Pairs: a tag, then the number in the high half and a position in the low half. */
  private final long[] slots;

  private final int slotBits;

  /** The characters of each token whose tag is a hash. */
  private char[] pool = new char[1 << 12];

  private int used;

  TokenTable(int capacity) {
    slotBits = Long.SIZE - Long.numberOfLeadingZeros(capacity + capacity / 2);
    slots = new long[2 << slotBits];
  }

  /** Adds a new token. Those added first are found fastest. */
  void put(String token, int number) {
    char[] text = token.toCharArray();
    long tag = PackedSpelling.of(text, 0, text.length);
    int slot = 2 * PackedSpelling.homeSlot(tag, slotBits);
    while (slots[slot] != 0) {
      slot = after(slot);
    }
    slots[slot] = tag;
    slots[slot + 1] =
        (long) number << Integer.SIZE | (PackedSpelling.isHash(tag) ? store(text) : 0);
  }

  int get(char[] text, int start, int end) {
    long tag = PackedSpelling.of(text, start, end);
    for (int slot = 2 * PackedSpelling.homeSlot(tag, slotBits);
        slots[slot] != 0;
        slot = after(slot)) {
      if (slots[slot] == tag && holds(slot, text, start, end)) {
        return (int) (slots[slot + 1] >> Integer.SIZE);
      }
    }
    return ABSENT;
  }

  private int store(char[] token) {
    int at = used;
    used = Math.addExact(at, token.length);
    if (used > pool.length) {
      pool = Arrays.copyOf(pool, Math.max(used, pool.length * 2));
    }
    System.arraycopy(token, 0, pool, at, token.length);
    return at;
  }

  private boolean holds(int slot, char[] text, int start, int end) {
    int at = (int) slots[slot + 1];
    return PackedSpelling.isHash(slots[slot])
        ? Arrays.equals(pool, at, at + end - start, text, start, end)
        : PackedSpelling.length(slots[slot]) == end - start;
  }

  private int after(int slot) {
    return (slot + 2) & (slots.length - 1);
  }
}
