package dev.foreword.explore.internal.clean;

import dev.foreword.explore.clean.Step;

/**
 * What cleaning does to one spelling, as bits. It is read for every token, so the verdicts of a
 * whole lexicon must fit in the processor's cache.
 */
@SuppressWarnings("EnumOrdinal")
final class CleaningEffects {
  /** Not punctuation, a number or one of the other classes. */
  static final int WORD = 1;

  /** On the list and removed by no other step, whether or not stop words are removed. */
  static final int STOP_WORD = 2;

  /** Its one step is the first that removes it. Any other has the steps that changed it. */
  private static final int REMOVED = 4;

  private static final int FIRST_STEP = 8;

  private CleaningEffects() {}

  static int changedBy(Step step) {
    return FIRST_STEP << step.ordinal();
  }

  static int removedBy(Step step) {
    return REMOVED | changedBy(step);
  }

  static boolean isKept(int verdict) {
    return (verdict & REMOVED) == 0;
  }

  /** Whether the verdict has all these bits. */
  static boolean has(int verdict, int bits) {
    return (verdict & bits) == bits;
  }
}
