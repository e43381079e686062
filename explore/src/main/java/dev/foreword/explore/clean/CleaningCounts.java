package dev.foreword.explore.clean;

import java.util.Map;

/** What cleaning did, in tokens. A removed token counts for the first step that removes it. */
public final class CleaningCounts {
  private final long kept;
  private final Map<Step, Long> removed;
  private final Map<Step, Long> changed;

  /** A step that a map lacks counts as 0. */
  public CleaningCounts(long kept, Map<Step, Long> removed, Map<Step, Long> changed) {
    this.kept = kept;
    this.removed = Map.copyOf(removed);
    this.changed = Map.copyOf(changed);
  }

  /** All the tokens that were read. */
  public long tokens() {
    return kept + removed.values().stream().mapToLong(Long::longValue).sum();
  }

  public long kept() {
    return kept;
  }

  public long removed(Step step) {
    return removed.getOrDefault(step, 0L);
  }

  /** How many of the kept tokens the step changed. */
  public long changed(Step step) {
    return changed.getOrDefault(step, 0L);
  }
}
