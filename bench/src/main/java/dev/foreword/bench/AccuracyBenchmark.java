package dev.foreword.bench;

import java.io.IOException;

/** Top-1 and top-3 on held-out text. */
final class AccuracyBenchmark implements Benchmark {
  @Override
  public String name() {
    return "accuracy";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    for (Split split : work.splits()) {
      report.row(
          "Top-1 / top-3 on `dev/`, trained on " + split,
          accuracy(Evaluated.of(work, "-m", work.model(split), work.dev())),
          split == Split.TENTH ? "top-3 28.1" : "");
    }
    report.row(
        "Top-1 / top-3 on `dev/`, built-in model",
        accuracy(Evaluated.of(work, work.dev())),
        "top-3 24.5");
  }

  private static String accuracy(Evaluated result) {
    return "%.2f / %.2f".formatted(result.meanOfFiles("top1"), result.meanOfFiles("top3"));
  }
}
