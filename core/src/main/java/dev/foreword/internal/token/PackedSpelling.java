package dev.foreword.internal.token;

/**
 * A spelling in one long, which is never 0. A short spelling in Latin-1 is its own tag, a byte for
 * each character. Any other has a hash and its length, and is negative. A NUL at the end of a short
 * spelling is lost.
 */
public final class PackedSpelling {
  private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

  private static final int SHORT_LENGTH = Long.BYTES;
  private static final long HIGH_BYTES = 0xFF00FF00FF00FF00L;

  private PackedSpelling() {}

  public static long of(char[] text, int start, int end) {
    int length = end - start;
    if (length > SHORT_LENGTH) {
      return hash(text, start, end);
    }
    // A loop would mispredict its end for most words, so this reads past it and masks.
    int last = text.length - 1;
    long even = everyOther(text, start, last) & laneMask((length + 1) >> 1);
    long odd = everyOther(text, start + 1, last) & laneMask(length >> 1);
    long tag = even | odd << Byte.SIZE;
    return ((even | odd) & HIGH_BYTES) == 0 && tag > 0 ? tag : hash(text, start, end);
  }

  /** Where the tag belongs in a table of {@code 2^bits} slots. */
  public static int homeSlot(long tag, int bits) {
    return (int) ((tag * HASH_MULTIPLIER) >>> -bits);
  }

  public static boolean isHash(long tag) {
    return tag < 0;
  }

  public static int length(long tag) {
    return isHash(tag) ? (int) tag : SHORT_LENGTH - Long.numberOfLeadingZeros(tag) / Byte.SIZE;
  }

  /** Writes the spelling out: from the tag itself or, if that is a hash, from the text. */
  public static void unpack(long tag, char[] text, int start, char[] target, int at) {
    if (isHash(tag)) {
      System.arraycopy(text, start, target, at, length(tag));
      return;
    }
    int next = at;
    for (long rest = tag; rest != 0; rest >>>= Byte.SIZE) {
      target[next++] = (char) (rest & 0xFF);
    }
  }

  private static long everyOther(char[] text, int at, int last) {
    return text[Math.min(at, last)]
        | (long) text[Math.min(at + 2, last)] << 16
        | (long) text[Math.min(at + 4, last)] << 32
        | (long) text[Math.min(at + 6, last)] << 48;
  }

  /** A mask of the first characters in a long, from none to all four. */
  private static long laneMask(int count) {
    return ~(-1L << (Byte.SIZE * count) << (Byte.SIZE * count));
  }

  private static long hash(char[] text, int start, int end) {
    long hash = 0;
    for (int at = start; at < end; at++) {
      hash = (Long.rotateLeft(hash, 23) ^ text[at]) * HASH_MULTIPLIER;
    }
    return Long.MIN_VALUE | (hash & -1L << Integer.SIZE) | (end - start);
  }
}
