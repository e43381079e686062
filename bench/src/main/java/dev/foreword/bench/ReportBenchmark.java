package dev.foreword.bench;

import java.io.IOException;
import java.util.List;

/** The whole report against quanteda's tables alone. */
final class ReportBenchmark implements Benchmark {
  @Override
  public String name() {
    return "report";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    if (!Quanteda.isPresent(report)) {
      return;
    }
    Run ours = work.once(Job.EXPLORE, work.input(Split.TENTH));
    int cores = Runtime.getRuntime().availableProcessors();
    Run peer = Quanteda.run(work, "tables.R", List.of(work.text(Split.TENTH), cores));
    report.row(
        "`explore`, " + Split.TENTH,
        ours.timeAndMemory(),
        "quanteda " + peer.timeAndMemory(),
        Report.asFast(ours.seconds(), peer.seconds()),
        "50 times as fast");
  }
}
