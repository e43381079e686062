package dev.foreword.model.arpa;

import java.util.Arrays;

/** From a token's characters to a number, with no string made. Once filled, threads share it. */
final class TokenTable {
  static final int ABSENT = Integer.MIN_VALUE;

  /** A hash in the high half, and in the low half a place in the pool. */
  private final long[] slots;

  private final int shift;

  /** For each token: its number in two halves, its length, and its characters. */
  private char[] pool = new char[1 << 12];

  /** From 1, so that a slot in use is never 0. */
  private int used = 1;

  TokenTable(int capacity) {
    shift = Integer.numberOfLeadingZeros(capacity) - 1;
    slots = new long[1 << (Integer.SIZE - shift)];
  }

  static int hash(int hash, char next) {
    return (Integer.rotateLeft(hash, 5) ^ next) * 0x9E3779B9;
  }

  /** Adds a new token. Adding the common ones first keeps them together in the cache. */
  void put(String token, int number) {
    int end = Math.addExact(used, 3 + token.length());
    if (end > pool.length) {
      pool = Arrays.copyOf(pool, Math.max(end, pool.length * 2));
    }
    pool[used] = (char) (number >> Character.SIZE);
    pool[used + 1] = (char) number;
    pool[used + 2] = (char) token.length();
    token.getChars(0, token.length(), pool, used + 3);
    int hash = 0;
    for (int i = 0; i < token.length(); i++) {
      hash = hash(hash, token.charAt(i));
    }
    int slot = hash >>> shift;
    while (slots[slot] != 0) {
      slot = (slot + 1) & (slots.length - 1);
    }
    slots[slot] = (long) hash << Integer.SIZE | used;
    used = end;
  }

  int get(char[] text, int start, int end, int hash) {
    for (int slot = hash >>> shift; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int at = (int) slots[slot];
      if ((int) (slots[slot] >>> Integer.SIZE) == hash && holds(at, text, start, end)) {
        return pool[at] << Character.SIZE | pool[at + 1];
      }
    }
    return ABSENT;
  }

  private boolean holds(int at, char[] text, int start, int end) {
    if (pool[at + 2] != end - start) {
      return false;
    }
    for (int i = start; i < end; i++) {
      if (pool[at + 3 - start + i] != text[i]) {
        return false;
      }
    }
    return true;
  }
}
