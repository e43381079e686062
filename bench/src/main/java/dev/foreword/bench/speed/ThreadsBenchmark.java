package dev.foreword.bench.speed;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Job;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;

/** Training on two threads against one. */
public final class ThreadsBenchmark implements Benchmark {
  @Override
  public String name() {
    return "threads";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    CorpusSplit split = work.largestSplit();
    double one = Job.TRAIN.run(work, work.input(split), "--threads", 1).seconds();
    double two = Job.TRAIN.run(work, work.input(split), "--threads", 2).seconds();
    report.row(
        "Training on two threads, " + split,
        Report.seconds(two),
        "One thread " + Report.seconds(one),
        "%.2f times the rate".formatted(one / two),
        "1.8 times the rate");
  }
}
