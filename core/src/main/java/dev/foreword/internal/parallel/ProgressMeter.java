package dev.foreword.internal.parallel;

import dev.foreword.Progress;

/** Adds up the work that many threads finish in one stage, and tells the listener. */
public final class ProgressMeter {
  private final Progress progress;
  private final String stage;
  private final long total;
  private long done;

  public ProgressMeter(Progress progress, String stage, long total) {
    this.progress = progress;
    this.stage = stage;
    this.total = total;
    progress.update(stage, 0, total);
  }

  public synchronized void add(long finished) {
    done += finished;
    progress.update(stage, done, total);
  }
}
