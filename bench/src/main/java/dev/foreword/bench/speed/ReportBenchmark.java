package dev.foreword.bench.speed;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Job;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.bench.peer.Quanteda;
import java.io.IOException;
import java.util.List;

/** The whole report against quanteda's tables alone. */
public final class ReportBenchmark implements Benchmark {
  @Override
  public String name() {
    return "report";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    if (!Quanteda.isPresent(report)) {
      return;
    }
    ProcessRun ours = work.once(Job.EXPLORE, work.input(CorpusSplit.TENTH));
    int cores = Runtime.getRuntime().availableProcessors();
    ProcessRun peer = Quanteda.run(work, "tables.R", List.of(work.text(CorpusSplit.TENTH), cores));
    report.speed("`explore`, " + CorpusSplit.TENTH, ours, "quanteda", peer, "50 times as fast");
  }
}
