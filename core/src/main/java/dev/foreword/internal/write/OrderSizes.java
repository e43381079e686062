package dev.foreword.internal.write;

import dev.foreword.internal.model.Layout;
import java.io.Serializable;

/** How many n-grams of each length were written, and how many bits they took. */
final class OrderSizes implements Serializable {
  private static final long serialVersionUID = 1L;

  private final long[] ngrams = new long[Layout.MAX_ORDER + 2];
  private final long[] bits = new long[Layout.MAX_ORDER + 2];

  void add(int order, long moreNgrams, long moreBits) {
    ngrams[order] += moreNgrams;
    bits[order] += moreBits;
  }

  void add(OrderSizes other) {
    for (int order = 0; order < ngrams.length; order++) {
      add(order, other.ngrams[order], other.bits[order]);
    }
  }

  long ngrams(int order) {
    return ngrams[order];
  }

  long bytes(int order) {
    return bits[order] / Byte.SIZE;
  }
}
