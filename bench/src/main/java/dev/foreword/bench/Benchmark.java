package dev.foreword.bench;

import java.io.IOException;

/** One measurement, which adds its rows to the report. */
interface Benchmark {
  /** What picks it on the command line. */
  String name();

  void run(Workspace work, Report report) throws IOException, InterruptedException;
}
