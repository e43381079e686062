package dev.foreword.explore.clean;

import java.util.List;

/** What cleaning did, in tokens. A removed token counts for the first step that removes it. */
public final class CleaningCounts {
  private final StepTotals removed = new StepTotals();
  private final StepTotals changed = new StepTotals();
  private long kept;

  CleaningCounts(List<? extends CleaningSink> threads) {
    threads.forEach(this::add);
  }

  void add(CleaningSink sink) {
    for (Step step : Step.values()) {
      removed.add(step, sink.removedClasses().of(step));
    }
    sink.lexicon.forEach((id, spelling, term, verdict, uses) -> add(verdict, uses));
  }

  private void add(Verdict verdict, long uses) {
    Step removedBy = verdict.removedBy();
    if (removedBy != null) {
      removed.add(removedBy, uses);
    } else {
      kept += uses;
      verdict.changedBy().forEach(step -> changed.add(step, uses));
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
