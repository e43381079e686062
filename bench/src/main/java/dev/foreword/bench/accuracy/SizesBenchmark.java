package dev.foreword.bench.accuracy;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Evaluated;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What each size of model costs in accuracy, and what pruning costs in training time. */
public final class SizesBenchmark implements Benchmark {
  private static final List<String> SIZES = List.of("1M", "8M", "25M", "100M");

  @Override
  public String name() {
    return "sizes";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    CorpusSplit split = work.largestSplit();
    ProcessRun plain = work.training(split);
    for (String size : SIZES) {
      Path model = work.file("sized.fwm");
      ProcessRun run =
          work.foreword("sized.out", "train", work.text(split), "--max-size", size, "-o", model);
      String name = "`--max-size " + size + "`, " + split;
      report.row(
          "Training with " + name,
          run.timeAndMemory(),
          "unpruned " + Report.seconds(plain.seconds()),
          "%.2f times the time".formatted(run.seconds() / plain.seconds()),
          "twice");
      report.row("Model with " + name, describe(work, model), target(size, split));
    }
    report.row("Model unpruned, " + split, describe(work, work.model(split)), "");
  }

  private static String describe(Workspace work, Path model)
      throws IOException, InterruptedException {
    Evaluated result = Evaluated.of(work, "--no-adapt", "-m", model, work.dev());
    return "%,d bytes; top-1 %.2f, top-3 %.2f; keystrokes saved %.1f%%; median %.1f µs, p99 %.1f µs"
        .formatted(
            Files.size(model),
            result.meanOfFiles("top1"),
            result.meanOfFiles("top3"),
            result.total("keystrokesSaved"),
            result.total("medianMicros"),
            result.total("p99Micros"));
  }

  private static String target(String size, CorpusSplit split) {
    return switch (split == CorpusSplit.TRAIN ? size : "") {
      case "8M" -> "top-3 28.0";
      case "100M" -> "top-3 within 1 of unpruned";
      default -> "";
    };
  }
}
