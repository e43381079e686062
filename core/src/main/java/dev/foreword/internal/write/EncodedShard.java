package dev.foreword.internal.write;

import java.io.Serializable;

/**
 * Where the contexts that end in a range of words lie among their bits, which can be placed
 * anywhere in a file.
 */
public final class EncodedShard implements Serializable {
  static final long NO_NODE = -1;

  private static final long serialVersionUID = 1L;

  final int firstWord;

  /** For each word of the range, the position of its node, or {@link #NO_NODE}. */
  final long[] roots;

  final long bits;
  final OrderSizes sizes;

  EncodedShard(int firstWord, long[] roots, long bits, OrderSizes sizes) {
    this.firstWord = firstWord;
    this.roots = roots;
    this.bits = bits;
    this.sizes = sizes;
  }
}
