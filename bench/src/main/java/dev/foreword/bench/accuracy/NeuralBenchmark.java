package dev.foreword.bench.accuracy;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Evaluated;
import dev.foreword.bench.harness.HeldOutWord;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.evaluate.Estimate;
import dev.foreword.evaluate.Evaluation;
import dev.foreword.evaluate.Evaluator;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What each part of the ranker adds. */
public final class NeuralBenchmark implements Benchmark {
  private static final List<String> PARTS =
      List.of("n-grams", "n-grams and typed text", "n-grams and LSTM", "all three");

  @Override
  public String name() {
    return "neural";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    for (CorpusSplit split : work.splits()) {
      Path file = model(work, split, report);
      try (Model plain = Model.open(work.model(split));
          Model neural = Model.open(file)) {
        parts(Predictor.of(plain), Predictor.of(neural), work, split, report);
        calibrate(Predictor.of(neural), "all three, " + split, work, report);
      }
      if (split == CorpusSplit.TRAIN) {
        Path small = work.file("small-neural.fwm");
        work.foreword("small.out", "shrink", "-m", file, "--max-size=25M", "-o", small);
        Evaluated result = Evaluated.of(work, "--no-keystrokes", "-m", small, work.dev());
        report.row(
            "Top-1 / top-3, %s, all three, shrunk to 25 MB".formatted(split),
            result.accuracy(),
            "top-3 32.5");
        try (Model shrunk = Model.open(small)) {
          calibrate(Predictor.of(shrunk), "shrunk", work, report);
        }
      }
    }
  }

  private static Path model(Workspace work, CorpusSplit split, Report report)
      throws IOException, InterruptedException {
    Path file = work.neuralModel(split);
    if (Files.exists(file)) {
      report.note("The neural models are those in the scratch folder; delete them to train anew.");
    } else {
      String time = split == CorpusSplit.TENTH ? "20m" : "60m";
      work.foreword("neural.out", "train", work.text(split), "--neural", time, "-o", file);
    }
    return file;
  }

  private static void parts(
      Predictor plain, Predictor neural, Workspace work, CorpusSplit split, Report report)
      throws IOException {
    List<Predictor> predictors =
        List.of(plain.withAdaptation(false), plain, neural.withAdaptation(false), neural);
    List<Evaluation> results =
        Evaluator.create().countsKeystrokes(false).evaluate(Corpus.of(work.dev()), predictors);
    for (int i = 0; i < results.size(); i++) {
      Evaluation result = results.get(i);
      Estimate gain = result.top3Minus(results.get(0));
      report.row(
          "Top-1 / top-3 and its gain, %s, %s".formatted(split, PARTS.get(i)),
          "%.2f / %.2f; %+.2f (%.2f to %.2f)"
              .formatted(
                  result.meanTop1(), result.meanTop3(), gain.value(), gain.low(), gain.high()),
          i < results.size() - 1 ? "" : split == CorpusSplit.TENTH ? "top-3 31.8" : "top-3 35.5");
    }
    double saved = KeystrokesBenchmark.percent(neural, HeldOutWord.linesOf(work.devFiles()));
    report.row("Keystrokes saved, %s, all three".formatted(split), "%.2f%%".formatted(saved), "");
  }

  private static void calibrate(Predictor predictor, String what, Workspace work, Report report)
      throws IOException {
    Calibration.of(predictor, HeldOutWord.in(HeldOutWord.linesOf(work.devFiles())))
        .report(what, report);
  }
}
