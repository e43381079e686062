package dev.foreword.explore.internal.clean;

import dev.foreword.explore.clean.Step;

/**
 * What cleaning does to one spelling, as bit flags. They are read for every token, so those of a
 * whole vocabulary must fit in the processor's cache.
 */
@SuppressWarnings("EnumOrdinal")
final class CleaningEffects {
  /** Not punctuation, a number or one of the other classes. */
  static final int WORD = 1;

  /** On the list and removed by no other step, whether or not stop words are removed. */
  static final int STOP_WORD = 2;

  /**
   * A removed spelling has the flag of the first step that removes it. A kept one has those of the
   * steps that changed it.
   */
  private static final int REMOVED = 4;

  private static final int FIRST_STEP = 8;

  private CleaningEffects() {}

  static int changedBy(Step step) {
    return FIRST_STEP << step.ordinal();
  }

  static int removedBy(Step step) {
    return REMOVED | changedBy(step);
  }

  static boolean isKept(int effects) {
    return (effects & REMOVED) == 0;
  }

  /** Whether all these flags are set. */
  static boolean has(int effects, int bits) {
    return (effects & bits) == bits;
  }
}
