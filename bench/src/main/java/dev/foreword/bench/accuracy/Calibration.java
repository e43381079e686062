package dev.foreword.bench.accuracy;

import dev.foreword.bench.harness.HeldOutWord;
import dev.foreword.bench.harness.Report;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import java.util.List;
import java.util.StringJoiner;

/** How often suggestions are right, beside the probabilities that they came with. */
final class Calibration {
  private static final double[] BIN_ENDS = {0.03, 0.1, 0.3, 0.6, 1};

  private final int[] shown = new int[BIN_ENDS.length];
  private final int[] right = new int[BIN_ENDS.length];
  private final double[] predicted = new double[BIN_ENDS.length];

  private Calibration() {}

  static Calibration of(Predictor predictor, List<HeldOutWord> words) {
    Calibration calibration = new Calibration();
    for (HeldOutWord word : words) {
      for (Suggestion each : predictor.next(word.before(), 3)) {
        calibration.add(each.probability(), word.isAmong(List.of(each)));
      }
    }
    return calibration;
  }

  private void add(double probability, boolean wasRight) {
    int bin = 0;
    while (probability > BIN_ENDS[bin]) {
      bin++;
    }
    shown[bin]++;
    right[bin] += wasRight ? 1 : 0;
    predicted[bin] += probability;
  }

  void report(String what, Report report) {
    StringJoiner bins = new StringJoiner("; ");
    for (int bin = 0; bin < shown.length; bin++) {
      bins.add(
          "%.1f, %.1f"
              .formatted(100 * predicted[bin] / shown[bin], 100.0 * right[bin] / shown[bin]));
    }
    report.row("Percent predicted and right, in five bins, " + what, bins.toString(), "");
  }
}
