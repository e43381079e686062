package dev.foreword.internal.holdout;

/** The hashing that gives each line its place in a seed's order. It is no part of the API. */
public final class LineHash {
  private static final long MIXER = 0x9E3779B97F4A7C15L;

  private LineHash() {}

  static long add(long hash, long value) {
    return (Long.rotateLeft(hash, 23) + value + 1) * MIXER;
  }

  /** Spreads every bit of the hash over the whole result. */
  public static long finish(long hash) {
    long mixed = (hash ^ hash >>> 32) * MIXER;
    mixed = (mixed ^ mixed >>> 29) * MIXER;
    return mixed ^ mixed >>> 32;
  }
}
