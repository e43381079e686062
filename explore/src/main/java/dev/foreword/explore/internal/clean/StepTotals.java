package dev.foreword.explore.internal.clean;

import dev.foreword.explore.clean.Step;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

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

  Map<Step, Long> toMap() {
    return Arrays.stream(Step.values()).collect(Collectors.toMap(step -> step, this::of));
  }
}
