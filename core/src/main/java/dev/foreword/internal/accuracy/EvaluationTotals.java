package dev.foreword.internal.accuracy;

import dev.foreword.evaluate.Measures;
import dev.foreword.evaluate.TextScore;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.score.LineJoiner;
import java.util.ArrayList;
import java.util.List;

/** Adds up one predictor's results, in the order of the text, by file and in total. */
public final class EvaluationTotals {
  /** The final figures, and the resamples behind those of the total. */
  public record Result(List<Measures> files, Measures total, Bootstrap bootstrap) {}

  private final List<TextFile> files;
  private final boolean isMixture;
  private final boolean hasPerplexity;
  private final LineJoiner scores;
  private final BootstrapWeights weights;
  private final List<Measures> finished = new ArrayList<>();
  private final Sums total = new Sums();
  private Sums file = new Sums();
  private Hits openLine = Hits.NONE;

  /** A mixture has no perplexity, and no one vocabulary that could lack a word. */
  public EvaluationTotals(ModelFile model, boolean isMixture, List<TextFile> files, long seed) {
    this.files = files;
    this.isMixture = isMixture;
    this.hasPerplexity = !isMixture && model.info().smoothing().isNormalised();
    this.scores = new LineJoiner(model);
    this.weights = new BootstrapWeights(seed);
  }

  public void add(int fileNumber, PassageEvaluation evaluation) {
    finishFilesBefore(fileNumber);
    for (Hits part : evaluation.lines()) {
      Hits line = openLine.plus(part);
      openLine = Hits.NONE;
      if (line.positions() > 0) {
        file.bootstrap.addLine(line, weights);
      }
    }
    openLine = openLine.plus(evaluation.openLine());
    for (TextScore line : scores.add(evaluation.scores())) {
      file.score = file.score.plus(line);
    }
    file.keystrokes = file.keystrokes.plus(evaluation.keystrokes());
    file.latencies.add(evaluation.latencies());
  }

  public Result finish() {
    finishFilesBefore(files.size());
    return new Result(finished, measures("total", total), total.bootstrap);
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
        sums.bootstrap.lines(),
        sums.bootstrap.positions(),
        sums.bootstrap.top1(),
        sums.bootstrap.top3(),
        sums.keystrokes.characters() > 0 ? sums.keystrokes.percent() : Double.NaN,
        sums.score.tokens(),
        hasPerplexity ? sums.score.perplexity() : Double.NaN,
        hasPerplexity ? sums.score.perplexityWithoutUnknown() : Double.NaN,
        isMixture ? Double.NaN : sums.score.unknownPercent(),
        sums.latencies.micros(0.5),
        sums.latencies.micros(0.99));
  }

  private static final class Sums {
    final Bootstrap bootstrap = new Bootstrap();
    final LatencyHistogram latencies = new LatencyHistogram();
    Keystrokes keystrokes = Keystrokes.NONE;
    TextScore score = TextScore.EMPTY;

    void add(Sums other) {
      bootstrap.add(other.bootstrap);
      latencies.add(other.latencies);
      keystrokes = keystrokes.plus(other.keystrokes);
      score = score.plus(other.score);
    }
  }
}
