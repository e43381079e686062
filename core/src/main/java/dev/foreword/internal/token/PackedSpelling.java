package dev.foreword.internal.token;

/**
 * A spelling packed into one long, which is never 0. A short Latin-1 spelling is stored inline, a
 * byte for each character. Any other is stored as a hash and a length, and is negative. A NUL at
 * the end of a short spelling is lost.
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
    long packed = even | odd << Byte.SIZE;
    return ((even | odd) & HIGH_BYTES) == 0 && packed > 0 ? packed : hash(text, start, end);
  }

  /** The first slot to probe in a hash table of {@code 2^bits} slots. */
  public static int homeSlot(long packed, int bits) {
    return (int) ((packed * HASH_MULTIPLIER) >>> -bits);
  }

  public static boolean isHash(long packed) {
    return packed < 0;
  }

  public static int length(long packed) {
    return isHash(packed)
        ? (int) packed
        : SHORT_LENGTH - Long.numberOfLeadingZeros(packed) / Byte.SIZE;
  }

  /**
   * Copies the spelling to {@code target}: from the packed value or, if that is a hash, from the
   * text.
   */
  public static void unpack(long packed, char[] text, int start, char[] target, int at) {
    if (isHash(packed)) {
      System.arraycopy(text, start, target, at, length(packed));
      return;
    }
    int next = at;
    for (long rest = packed; rest != 0; rest >>>= Byte.SIZE) {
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
