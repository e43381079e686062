package dev.foreword.model.format;

import java.util.List;

/** The contexts that end in a range of words, as bits that can be placed anywhere in a file. */
public final class EncodedShard {
  static final long NO_NODE = -1;

  final int firstWord;

  /** For each word of the range, the position of its node, or {@link #NO_NODE}. */
  final long[] roots;

  final List<long[]> pages;
  final long bits;
  final OrderSizes sizes;

  EncodedShard(int firstWord, long[] roots, List<long[]> pages, long bits, OrderSizes sizes) {
    this.firstWord = firstWord;
    this.roots = roots;
    this.pages = pages;
    this.bits = bits;
    this.sizes = sizes;
  }
}
