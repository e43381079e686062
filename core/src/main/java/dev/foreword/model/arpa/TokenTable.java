package dev.foreword.model.arpa;

import java.util.Arrays;

/**
 * From a token's characters to a number, with no string made. Once filled, threads share it.
 *
 * <p>A token is known by a digest that its reader makes on the way. That holds the whole of a short
 * ASCII token, so most look-ups touch one cache line. Other tokens are then compared.
 */
final class TokenTable {
  static final int ABSENT = Integer.MIN_VALUE;

  /** The digest of no characters. Its bit marks where a short token starts. */
  static final long EMPTY = 1;

  private static final int ASCII_BITS = 7;
  private static final int SHORT_LENGTH = (Long.SIZE - 1) / ASCII_BITS;

  /** In place of a position in the pool. */
  private static final int SHORT = 1;

  /** Pairs: a digest, then the number in the high half and a position in the low half. */
  private final long[] slots;

  private final int shift;

  /** For each token that is not short, its length and its characters. */
  private char[] pool = new char[1 << 12];

  private int used = SHORT + 1;

  TokenTable(int capacity) {
    shift = Long.numberOfLeadingZeros(capacity + capacity / 2);
    slots = new long[2 << (Long.SIZE - shift)];
  }

  static long digest(long digest, char next) {
    return Long.rotateLeft(digest, ASCII_BITS) ^ next;
  }

  /** Adds a new token. Those added first are found fastest. */
  void put(String token, int number) {
    long digest = EMPTY;
    int allBits = 0;
    for (int i = 0; i < token.length(); i++) {
      digest = digest(digest, token.charAt(i));
      allBits |= token.charAt(i);
    }
    int slot = home(digest);
    while (slots[slot + 1] != 0) {
      slot = after(slot);
    }
    slots[slot] = digest;
    slots[slot + 1] =
        (long) number << Integer.SIZE | (isShort(token.length(), allBits) ? SHORT : store(token));
  }

  /** Takes the characters with their digest and the bitwise or of them all. */
  int get(char[] text, int start, int end, long digest, int allBits) {
    boolean isShort = isShort(end - start, allBits);
    for (int slot = home(digest); slots[slot + 1] != 0; slot = after(slot)) {
      int at = (int) slots[slot + 1];
      if (slots[slot] == digest && (at == SHORT ? isShort : holds(at, text, start, end))) {
        return (int) (slots[slot + 1] >> Integer.SIZE);
      }
    }
    return ABSENT;
  }

  private static boolean isShort(int length, int allBits) {
    return length <= SHORT_LENGTH && allBits >>> ASCII_BITS == 0;
  }

  private int store(String token) {
    int at = used;
    used = Math.addExact(at, 1 + token.length());
    if (used > pool.length) {
      pool = Arrays.copyOf(pool, Math.max(used, pool.length * 2));
    }
    pool[at] = (char) token.length();
    token.getChars(0, token.length(), pool, at + 1);
    return at;
  }

  private boolean holds(int at, char[] text, int start, int end) {
    return Arrays.equals(pool, at + 1, at + 1 + pool[at], text, start, end);
  }

  private int home(long digest) {
    return 2 * (int) ((digest * 0x9E3779B97F4A7C15L) >>> shift);
  }

  private int after(int slot) {
    return (slot + 2) & (slots.length - 1);
  }
}
