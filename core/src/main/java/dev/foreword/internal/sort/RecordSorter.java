package dev.foreword.internal.sort;

import java.util.Arrays;

/**
 * A stable sort of records by a field that holds a word id. A record is one to three longs, and
 * each long is two fields, the low half first.
 */
public final class RecordSorter {
  private static final int INSERTION_LIMIT = 24;

  private static final int MAX_DIGIT_BITS = 11;

  private final int stride;
  private final int keyBits;
  private final int[] bucketStarts = new int[1 << MAX_DIGIT_BITS];
  private long[] spare;

  /** For records of {@code stride} longs, whose keys fit in {@code keyBits}, which is 1 or more. */
  public RecordSorter(int stride, int keyBits) {
    this.stride = stride;
    this.keyBits = keyBits;
    spare = new long[stride];
  }

  /** Sorts the records from {@code from}, inclusive, to {@code to}, exclusive. */
  public void sort(long[] records, int from, int to, int field) {
    int pair = field >> 1;
    int shift = (field & 1) * Integer.SIZE;
    if (to - from <= INSERTION_LIMIT) {
      insertionSort(records, from * stride, to * stride, pair, shift);
    } else {
      radixSort(records, from * stride, to - from, pair, shift);
    }
  }

  private void radixSort(long[] records, int start, int count, int pair, int shift) {
    if (spare.length < count * stride) {
      spare = new long[records.length];
    }
    // A digit has about as many values as the range has records, so clearing the buckets is cheap.
    int widest = Math.min(MAX_DIGIT_BITS, Math.getExponent((double) count) + 2);
    int passes = (keyBits + widest - 1) / widest;
    int bits = (keyBits + passes - 1) / passes;
    for (int pass = 0; pass < passes; pass++) {
      if (pass % 2 == 0) {
        distribute(records, start, spare, 0, count, pair, shift + pass * bits, bits);
      } else {
        distribute(spare, 0, records, start, count, pair, shift + pass * bits, bits);
      }
    }
    if (passes % 2 == 1) {
      System.arraycopy(spare, 0, records, start, count * stride);
    }
  }

  private void distribute(
      long[] source, int from, long[] target, int to, int count, int pair, int shift, int bits) {
    int[] bucketStarts = this.bucketStarts;
    int mask = (1 << bits) - 1;
    Arrays.fill(bucketStarts, 0, mask + 1, 0);
    for (int i = 0, at = from + pair; i < count; i++, at += stride) {
      bucketStarts[(int) (source[at] >>> shift) & mask] += stride;
    }
    for (int digit = 0, next = to; digit <= mask; digit++) {
      int length = bucketStarts[digit];
      bucketStarts[digit] = next;
      next += length;
    }
    for (int i = 0, at = from; i < count; i++, at += stride) {
      int digit = (int) (source[at + pair] >>> shift) & mask;
      int position = bucketStarts[digit];
      bucketStarts[digit] = position + stride;
      move(source, at, target, position);
    }
  }

  private void insertionSort(long[] records, int start, int end, int pair, int shift) {
    for (int next = start + stride; next < end; next += stride) {
      int word = (int) (records[next + pair] >>> shift);
      move(records, next, spare, 0);
      int at = next;
      for (; at > start && (int) (records[at - stride + pair] >>> shift) > word; at -= stride) {
        move(records, at - stride, records, at);
      }
      move(spare, 0, records, at);
    }
  }

  private void move(long[] source, int from, long[] target, int to) {
    target[to] = source[from];
    if (stride > 1) {
      target[to + 1] = source[from + 1];
    }
    if (stride > 2) {
      target[to + 2] = source[from + 2];
    }
  }
}
