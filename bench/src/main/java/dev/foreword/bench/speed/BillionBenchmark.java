package dev.foreword.bench.speed;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.VariedCopies;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.model.Model;
import dev.foreword.model.ModelInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Training on ten times {@code train/} in 4 GB, with no pruning. */
public final class BillionBenchmark implements Benchmark {
  private static final int COPIES = 10;

  @Override
  public String name() {
    return "billion";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    if (!work.splits().contains(CorpusSplit.TRAIN)) {
      return;
    }
    Path text = work.file("billion");
    VariedCopies.write(work.text(CorpusSplit.TRAIN), COPIES, text);
    ProcessRun usual = work.training(CorpusSplit.TRAIN);
    Path file = work.file("billion.fwm");
    Files.deleteIfExists(file);
    ProcessRun run = work.foreword("billion.out", "train", text, "-o", file, "--memory", "4G");
    ModelInfo info;
    try (Model model = Model.open(file)) {
      info = model.info();
    }
    Files.delete(file);
    report.row(
        "`train --memory 4G`, %d varied copies of %s".formatted(COPIES, CorpusSplit.TRAIN),
        "%s, %s. %,d tokens, %,d different words, %,d n-grams in %s"
            .formatted(
                Report.seconds(run.seconds()),
                Report.gigabytes((double) run.peakBytes()),
                info.tokens(),
                info.words(),
                info.ngrams(),
                Report.gigabytes((double) info.bytes())),
        "One copy with no budget " + Report.seconds(usual.seconds()),
        "%.2f times as long for each word".formatted(run.seconds() / COPIES / usual.seconds()),
        "1.5 times");
  }
}
