package dev.foreword.explore.internal.clean;

import dev.foreword.explore.clean.CleaningCounts;
import dev.foreword.explore.clean.Step;

/** Adds up what cleaning did on each thread. */
public final class CleaningTotals {
  private static final Step[] STEPS = Step.values();

  private final StepTotals removed = new StepTotals();
  private final StepTotals changed = new StepTotals();
  private long kept;

  /** Adds a sink that has had its last token. */
  public synchronized void add(CleaningSink sink) {
    for (Step step : STEPS) {
      removed.add(step, sink.removedClasses().of(step));
    }
    sink.spellings.forEach((id, spelling, term, effects, count) -> add(effects, count));
  }

  private void add(int effects, long count) {
    kept += CleaningEffects.isKept(effects) ? count : 0;
    for (Step step : STEPS) {
      if (CleaningEffects.has(effects, CleaningEffects.changedBy(step))) {
        (CleaningEffects.isKept(effects) ? changed : removed).add(step, count);
      }
    }
  }

  public CleaningCounts counts() {
    return new CleaningCounts(kept, removed.toMap(), changed.toMap());
  }
}
