package dev.foreword.internal.holdout;

/**
 * The hash that decides whether a line is held out. It covers the line's words alone, so spacing,
 * punctuation and numbers do not hide a duplicate. Start from 0, {@link #add} the hash of each
 * word, and {@link #finish}.
 */
final class LineHash {
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private LineHash() {}

  static long ofWord(char[] text, int start, int end) {
    long hash = 0;
    for (int at = start; at < end; at++) {
      hash = 131 * hash + text[at];
    }
    return hash;
  }

  static long add(long hash, long value) {
    return (Long.rotateLeft(hash, 23) + value + 1) * MIXER;
  }

  /** Spreads every bit of the hash over the whole result. */
  static long finish(long hash) {
    long mixed = (hash ^ hash >>> 32) * MIXER;
    mixed = (mixed ^ mixed >>> 29) * MIXER;
    return mixed ^ mixed >>> 32;
  }

  /** Rehashes a finished hash, so that each seed puts the lines in another order. */
  static long seeded(long hash, long seed) {
    return finish(add(hash, seed));
  }
}
