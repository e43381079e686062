package dev.foreword.model.format;

/** The contexts that end in a range of words, as bits that can be placed anywhere in a file. */
public final class EncodedShard {
  static final long NO_NODE = -1;

  final int firstWord;

  /** For each word of the range, the position of its node, or {@link #NO_NODE}. */
  final long[] roots;

  final long[] longs;
  final long bits;
  final OrderSizes sizes;

  EncodedShard(int firstWord, long[] roots, long[] longs, long bits, OrderSizes sizes) {
    this.firstWord = firstWord;
    this.roots = roots;
    this.longs = longs;
    this.bits = bits;
    this.sizes = sizes;
  }
}
