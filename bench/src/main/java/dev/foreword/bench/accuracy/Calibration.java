package dev.foreword.bench.accuracy;

import dev.foreword.bench.harness.HeldOutWord;
import dev.foreword.bench.harness.Report;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import java.util.List;
import java.util.StringJoiner;

/** How often suggestions are right, beside the probabilities that they came with. */
final class Calibration {
  private static final double[] BAND_ENDS = {0.03, 0.1, 0.3, 0.6, 1};

  private final int[] shown = new int[BAND_ENDS.length];
  private final int[] right = new int[BAND_ENDS.length];
  private final double[] promised = new double[BAND_ENDS.length];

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
    int band = 0;
    while (probability > BAND_ENDS[band]) {
      band++;
    }
    shown[band]++;
    right[band] += wasRight ? 1 : 0;
    promised[band] += probability;
  }

  void report(String what, Report report) {
    StringJoiner bands = new StringJoiner("; ");
    for (int band = 0; band < shown.length; band++) {
      bands.add(
          "%.1f, %.1f"
              .formatted(100 * promised[band] / shown[band], 100.0 * right[band] / shown[band]));
    }
    report.row("Percent promised and right, in five bands, " + what, bands.toString(), "");
  }
}
