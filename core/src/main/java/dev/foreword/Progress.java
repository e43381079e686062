package dev.foreword;

/** Receives the progress of a long job. Calls come from any of the job's threads, one at a time. */
@FunctionalInterface
public interface Progress {
  /** Ignores all updates. */
  Progress SILENT = (stage, done, total) -> {};

  /**
   * Reports that {@code done} of {@code total} units of the named stage are finished. The total is
   * negative when it is not known, as for a pipe.
   */
  void update(String stage, long done, long total);
}
