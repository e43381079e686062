package dev.foreword.bench.accuracy;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.HeldOutWord;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Texts;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.english.English;
import dev.foreword.internal.gridsearch.RankerTuning;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import java.io.IOException;
import java.util.List;

/** Fits the ranker's default weights anew, and shows how well the present ones are calibrated. */
public final class RankerBenchmark implements Benchmark {
  private static final int ONE_LINE_IN = 700;

  @Override
  public String name() {
    return "ranker";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    List<HeldOutWord> words = HeldOutWord.in(HeldOutWord.linesOf(work.devFiles()));
    try (Model model = Model.open(work.model(CorpusSplit.TENTH));
        Model builtIn = English.model()) {
      List<String> unseen = Texts.unseenLines(work, line -> line % ONE_LINE_IN == 0);
      int threads = Runtime.getRuntime().availableProcessors();
      RankerTuning.fit(model, unseen, Long.MAX_VALUE, threads)
          .forEach((name, weight) -> report.row("Weight of `" + name + "`", weight.toString(), ""));
      Calibration.of(Predictor.of(model), words).report("no LSTM, " + CorpusSplit.TENTH, report);
      Calibration.of(Predictor.of(builtIn), words).report("built-in model", report);
    }
  }
}
