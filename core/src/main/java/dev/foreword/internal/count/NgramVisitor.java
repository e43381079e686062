package dev.foreword.internal.count;

/** Receives each different n-gram once, in no set order. */
@FunctionalInterface
public interface NgramVisitor {
  /** The n-gram is the {@code n} ids from {@code start}. The array is valid only in the call. */
  void visit(int[] ids, int start, int n, long count);
}
