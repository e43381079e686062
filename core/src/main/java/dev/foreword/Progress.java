package dev.foreword;

/** Hears how a long job is going. Calls come from any of the job's threads, one at a time. */
@FunctionalInterface
public interface Progress {
  /** Hears nothing. */
  Progress SILENT = (stage, done, total) -> {};

  /**
   * Reports that {@code done} of {@code total} units of the named stage are finished. The total is
   * negative when it is not known, as for a pipe.
   */
  void update(String stage, long done, long total);
}
