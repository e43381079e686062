package dev.foreword.app;

import picocli.CommandLine.Option;

/** How many threads share the work. The result is the same for any number. */
final class ThreadsOption {
  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "Threads to use (default: one for each processor).")
  private int threads = Runtime.getRuntime().availableProcessors();

  int count() {
    return threads;
  }
}
