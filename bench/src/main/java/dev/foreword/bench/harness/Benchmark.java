package dev.foreword.bench.harness;

import java.io.IOException;

/** One measurement, which adds its rows to the report. */
public interface Benchmark {
  /** What picks it on the command line. */
  String name();

  void run(Workspace work, Report report) throws IOException, InterruptedException;
}
