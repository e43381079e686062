package dev.foreword.evaluate;

import dev.foreword.internal.accuracy.Bootstrap;
import dev.foreword.internal.accuracy.EvaluationTotals;
import java.util.List;
import java.util.function.Function;

/** How one model did on a text. */
public final class Evaluation {
  private final List<Measures> files;
  private final Measures total;
  private final Bootstrap bootstrap;

  Evaluation(EvaluationTotals.Result result) {
    files = List.copyOf(result.files());
    total = result.total();
    bootstrap = result.bootstrap();
  }

  /** One entry for each file of the corpus, in its order. */
  public List<Measures> files() {
    return files;
  }

  /** The figures for all the files as one text, in which every word weighs the same. */
  public Measures total() {
    return total;
  }

  /**
   * The plain mean of top-1 over the files that have words, in which every file weighs the same.
   */
  public double meanTop1() {
    return mean(Measures::top1);
  }

  /** The same for top-3. */
  public double meanTop3() {
    return mean(Measures::top3);
  }

  /**
   * By how many points the total top-1 is above the other's, with an interval from resampling the
   * same lines for both.
   *
   * @throws IllegalArgumentException unless both had the same text and seed
   */
  public Estimate top1Minus(Evaluation other) {
    return bootstrap.top1Minus(other.bootstrap);
  }

  /** The same for top-3. */
  public Estimate top3Minus(Evaluation other) {
    return bootstrap.top3Minus(other.bootstrap);
  }

  private double mean(Function<Measures, Estimate> rate) {
    return files.stream()
        .filter(file -> file.positions() > 0)
        .mapToDouble(file -> rate.apply(file).value())
        .average()
        .orElse(Double.NaN);
  }
}
