package dev.foreword.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The time of {@code tune} against that of one training run, as whole processes. */
final class TuningBenchmark implements Benchmark {
  @Override
  public String name() {
    return "tuning";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    Path model = work.file("tuned.fwm");
    for (Split split : work.splits()) {
      double training = work.training(split).seconds();
      String output = split.folder() + "-tune.out";
      double tuning = work.foreword(output, "tune", work.text(split), "-o", model).seconds();
      Files.delete(model);
      report.row(
          "Comparing 18 models and writing the chosen one, " + split,
          Report.seconds(tuning),
          "`train` " + Report.seconds(training),
          "%.1f times as long".formatted(tuning / training),
          split == Split.TENTH ? "4 times as long" : "");
    }
  }
}
