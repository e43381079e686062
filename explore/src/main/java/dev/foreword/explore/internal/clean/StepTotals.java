package dev.foreword.explore.internal.clean;

import dev.foreword.explore.clean.Step;
import java.util.Arrays;

/** A number for each step. An array, since it is added to for every punctuation mark. */
@SuppressWarnings("EnumOrdinal")
public final class StepTotals {
  private final long[] totals = new long[Step.values().length];

  public void add(Step step, long amount) {
    totals[step.ordinal()] += amount;
  }

  public long of(Step step) {
    return totals[step.ordinal()];
  }

  public long sum() {
    return Arrays.stream(totals).sum();
  }
}
