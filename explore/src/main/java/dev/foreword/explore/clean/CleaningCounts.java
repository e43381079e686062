package dev.foreword.explore.clean;

import dev.foreword.explore.internal.clean.CleaningEffects;
import dev.foreword.explore.internal.clean.CleaningSink;
import dev.foreword.explore.internal.clean.StepTotals;

/** What cleaning did, in tokens. A removed token counts for the first step that removes it. */
public final class CleaningCounts {
  private static final Step[] STEPS = Step.values();

  private final StepTotals removed = new StepTotals();
  private final StepTotals changed = new StepTotals();
  private long kept;

  public CleaningCounts() {}

  public synchronized void add(CleaningSink sink) {
    for (Step step : STEPS) {
      removed.add(step, sink.removedClasses().of(step));
    }
    sink.spellings.forEach((id, spelling, term, verdict, uses) -> add(verdict, uses));
  }

  private void add(int verdict, long uses) {
    kept += CleaningEffects.isKept(verdict) ? uses : 0;
    for (Step step : STEPS) {
      if (CleaningEffects.has(verdict, CleaningEffects.changedBy(step))) {
        (CleaningEffects.isKept(verdict) ? changed : removed).add(step, uses);
      }
    }
  }

  /** All the tokens that were read. */
  public long tokens() {
    return kept + removed.sum();
  }

  public long kept() {
    return kept;
  }

  public long removed(Step step) {
    return removed.of(step);
  }

  /** How many of the kept tokens the step changed. */
  public long changed(Step step) {
    return changed.of(step);
  }
}
