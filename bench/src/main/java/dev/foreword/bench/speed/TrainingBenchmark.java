package dev.foreword.bench.speed;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.bench.peer.KenLm;
import dev.foreword.model.Model;
import dev.foreword.model.ModelInfo;
import java.io.IOException;
import java.nio.file.Files;

/** The time, memory and model size of training, as whole processes. */
public final class TrainingBenchmark implements Benchmark {
  @Override
  public String name() {
    return "training";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    for (CorpusSplit split : work.splits()) {
      measure(split, work, report);
    }
  }

  private static void measure(CorpusSplit split, Workspace work, Report report)
      throws IOException, InterruptedException {
    KenLm kenLm = work.kenLm();
    boolean compares = kenLm.isPresent(report);
    ProcessRun ours = work.training(split);
    ProcessRun peer = compares ? kenLm.training(split) : ours;
    report.row(
        "Training a 5-gram model, " + split,
        Report.seconds(ours.seconds()),
        compares ? "KenLM " + Report.seconds(peer.seconds()) : "KenLM absent",
        compares ? Report.asFast(ours.seconds(), peer.seconds()) : "",
        "10 times as fast");
    if (ours.peakBytes() > 0) {
      report.row(
          "Its peak memory, " + split,
          Report.gigabytes((double) ours.peakBytes()),
          compares ? "KenLM " + Report.gigabytes((double) peer.peakBytes()) : "KenLM absent",
          compares ? Report.asLarge((double) ours.peakBytes(), (double) peer.peakBytes()) : "",
          "0.50 of the peer's");
    }
    try (Model model = Model.open(work.model(split))) {
      ModelInfo info = model.info();
      double size = (double) info.bytes() / (double) info.ngrams();
      double peerSize = compares ? bytesAnNgram(kenLm, split) : 0;
      report.row(
          "Bytes an n-gram, " + split,
          "%.2f".formatted(size),
          compares ? "KenLM probing %.2f".formatted(peerSize) : "KenLM absent",
          compares ? Report.asLarge(size, peerSize) : "",
          "5.5");
    }
  }

  private static double bytesAnNgram(KenLm kenLm, CorpusSplit split)
      throws IOException, InterruptedException {
    long ngrams = kenLm.orders(split).stream().mapToLong(KenLm.Order::ngrams).sum();
    return (double) Files.size(kenLm.model(split)) / (double) ngrams;
  }
}
