package dev.foreword.bench.accuracy;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.HeldOutWord;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.english.English;
import dev.foreword.internal.accuracy.Keystrokes;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import java.io.IOException;
import java.util.List;

/** The share of characters that three suggestions save. */
public final class KeystrokesBenchmark implements Benchmark {
  @Override
  public String name() {
    return "keystrokes";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    List<String> lines = HeldOutWord.linesOf(work.devFiles());
    for (CorpusSplit split : work.splits()) {
      report.row(
          "Keystrokes saved on `dev/`, %s model".formatted(split),
          saved(Model.open(work.model(split)), lines),
          split == CorpusSplit.TRAIN ? "50%" : "");
    }
    report.row("Keystrokes saved on `dev/`, built-in model", saved(English.model(), lines), "");
  }

  private static String saved(Model model, List<String> lines) {
    try (model) {
      return "%.2f%%".formatted(percent(Predictor.of(model), lines));
    }
  }

  static double percent(Predictor predictor, List<String> lines) {
    return lines.parallelStream()
        .map(line -> Keystrokes.ofLine(predictor, line, 3))
        .reduce(Keystrokes.NONE, Keystrokes::plus)
        .percent();
  }
}
