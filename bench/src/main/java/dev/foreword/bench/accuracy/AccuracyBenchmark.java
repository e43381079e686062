package dev.foreword.bench.accuracy;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Evaluated;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;

/** Top-1 and top-3 on held-out text. */
public final class AccuracyBenchmark implements Benchmark {
  @Override
  public String name() {
    return "accuracy";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    for (CorpusSplit split : work.splits()) {
      report.row(
          "Top-1 / top-3 on `dev/`, trained on " + split,
          accuracy(Evaluated.of(work, "-m", work.model(split), work.dev())),
          split == CorpusSplit.TENTH ? "top-3 28.1" : "");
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
