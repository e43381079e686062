package dev.foreword.explore.clean;

import java.util.Arrays;

/** A number for each step. An array, since it is added to for every punctuation mark. */
@SuppressWarnings("EnumOrdinal")
final class StepTotals {
  private final long[] totals = new long[Step.values().length];

  void add(Step step, long amount) {
    totals[step.ordinal()] += amount;
  }

  long of(Step step) {
    return totals[step.ordinal()];
  }

  long sum() {
    return Arrays.stream(totals).sum();
  }
}
