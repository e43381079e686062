package dev.foreword.bench;

import dev.foreword.english.English;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.tune.RankerTuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Fits the ranker's default weights anew, and shows how well the present ones are calibrated. */
final class RankerBenchmark implements Benchmark {
  private static final int ONE_LINE_IN = 700;

  @Override
  public String name() {
    return "ranker";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    List<HeldOutWord> words = HeldOutWord.in(HeldOutWord.linesOf(work.devFiles()));
    try (Model model = Model.open(work.model(Split.TENTH));
        Model builtIn = English.model()) {
      int threads = Runtime.getRuntime().availableProcessors();
      RankerTuning.fit(model, unseenLines(work), Long.MAX_VALUE, threads)
          .forEach((name, weight) -> report.row("Weight of `" + name + "`", weight.toString(), ""));
      Calibration.of(Predictor.of(model), words).report("no net, " + Split.TENTH, report);
      Calibration.of(Predictor.of(builtIn), words).report("built-in model", report);
    }
  }

  /** Some lines of the large text that the small one lacks. */
  private static List<String> unseenLines(Workspace work) throws IOException {
    List<String> unseen = new ArrayList<>();
    try (Stream<Path> files = Files.list(work.text(Split.TENTH))) {
      for (Path small : files.sorted().toList()) {
        Set<String> seen = new HashSet<>(Files.readAllLines(small));
        List<String> lines =
            Files.readAllLines(work.text(Split.TRAIN).resolve(small.getFileName()));
        for (int line = 0; line < lines.size(); line += ONE_LINE_IN) {
          if (!seen.contains(lines.get(line))) {
            unseen.add(lines.get(line));
          }
        }
      }
    }
    return unseen;
  }
}
