package dev.foreword.evaluate;

import dev.foreword.model.format.ModelFile;
import dev.foreword.text.TextFile;
import java.util.ArrayList;
import java.util.List;

/** Adds up one model's trials, in the order of the text, by file and in total. */
final class Scoreboard {
  private final List<TextFile> files;
  private final boolean hasPerplexity;
  private final LineJoiner scores;
  private final LineWeights weights;
  private final List<Measures> finished = new ArrayList<>();
  private final Sums total = new Sums();
  private Sums file = new Sums();
  private Hits openLine = Hits.NONE;

  Scoreboard(ModelFile model, List<TextFile> files, long seed) {
    this.files = files;
    this.hasPerplexity = model.info().smoothing().isNormalised();
    this.scores = new LineJoiner(model);
    this.weights = new LineWeights(seed);
  }

  void add(int fileNumber, Trial trial) {
    finishFilesBefore(fileNumber);
    for (Hits part : trial.lines()) {
      Hits line = openLine.plus(part);
      openLine = Hits.NONE;
      if (line.positions() > 0) {
        file.resamples.addLine(line, weights);
      }
    }
    openLine = openLine.plus(trial.openLine());
    for (TextScore line : scores.add(trial.scores())) {
      file.score = file.score.plus(line);
    }
    file.keystrokes = file.keystrokes.plus(trial.keystrokes());
    file.latencies.add(trial.latencies());
  }

  Evaluation finish() {
    finishFilesBefore(files.size());
    return new Evaluation(finished, measures("total", total), total.resamples);
  }

  private void finishFilesBefore(int fileNumber) {
    while (finished.size() < fileNumber) {
      finished.add(measures(files.get(finished.size()).name(), file));
      total.add(file);
      file = new Sums();
    }
  }

  private Measures measures(String name, Sums sums) {
    return new Measures(
        name,
        sums.resamples.lines(),
        sums.resamples.positions(),
        sums.resamples.top1(),
        sums.resamples.top3(),
        sums.keystrokes.characters() > 0 ? sums.keystrokes.percent() : Double.NaN,
        sums.score.tokens(),
        hasPerplexity ? sums.score.perplexity() : Double.NaN,
        hasPerplexity ? sums.score.perplexityWithoutUnknown() : Double.NaN,
        sums.score.unknownPercent(),
        sums.latencies.micros(0.5),
        sums.latencies.micros(0.99));
  }

  private static final class Sums {
    final Resamples resamples = new Resamples();
    final Latencies latencies = new Latencies();
    Keystrokes keystrokes = Keystrokes.NONE;
    TextScore score = TextScore.EMPTY;

    void add(Sums other) {
      resamples.add(other.resamples);
      latencies.add(other.latencies);
      keystrokes = keystrokes.plus(other.keystrokes);
      score = score.plus(other.score);
    }
  }
}
