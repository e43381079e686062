package dev.foreword.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The whole report against quanteda's tables alone, and how it grows with the text. */
final class ReportBenchmark implements Benchmark {
  @Override
  public String name() {
    return "report";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    Path tenth = work.text(Split.TENTH);
    Run ours = explore(work, tenth);
    boolean compares = Quanteda.isPresent(report);
    int cores = Runtime.getRuntime().availableProcessors();
    Run peer = compares ? Quanteda.run(work, "tables.R", List.of(tenth, cores)) : ours;
    report.row(
        "The whole report, " + Split.TENTH,
        describe(ours),
        compares ? "quanteda's 1- to 4-gram tables " + describe(peer) : "quanteda absent",
        compares ? Report.asFast(ours.seconds(), peer.seconds()) : "",
        "30 times as fast");
    if (work.splits().contains(Split.TRAIN)) {
      Run full = explore(work, work.full());
      report.row(
          "The whole report, `full/`",
          describe(full),
          "",
          "%.1f times its time on %s".formatted(full.seconds() / ours.seconds(), Split.TENTH),
          "3 GB, and 12 times");
    }
  }

  private static Run explore(Workspace work, Path text) throws IOException, InterruptedException {
    return work.foreword("explore.out", "explore", text, "-o", work.file("report.html"));
  }

  private static String describe(Run run) {
    return Report.seconds(run.seconds()) + ", " + Report.gigabytes((double) run.peakBytes());
  }
}
