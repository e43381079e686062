package dev.foreword.tune;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.internal.accuracy.Positions;
import dev.foreword.internal.gridsearch.RankerTuning;
import dev.foreword.internal.model.ExtensionSections;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import dev.foreword.testing.Models;
import dev.foreword.testing.RandomText;
import dev.foreword.train.Trainer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RankerTuningTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.6})
  void fittedProbabilitiesMatchHowOftenAWordComesAgain(double repeats) {
    Model model = unigrams(lines(2000, repeats));
    Map<String, Float> weights = RankerTuning.fit(model, lines(600, repeats), 1 << 26, 2);
    Model fitted =
        ModelAccess.wrap(ModelAccess.file(model).with(new ExtensionSections(weights, null)));
    List<String> unseen = lines(400, repeats);

    assertThat(Math.abs(overconfidence(fitted, unseen)))
        .isLessThan(0.025)
        .isLessThan(Math.abs(overconfidence(model, unseen)) / 3);
  }

  @Test
  void theWeightsDoNotDependOnTheThreads() {
    Model model = unigrams(lines(500, 0.3));
    List<String> heldOut = lines(200, 0.3);

    assertThat(RankerTuning.fit(model, heldOut, 1 << 20, 5))
        .isEqualTo(RankerTuning.fit(model, heldOut, 1 << 20, 1));
  }

  /** The probability given to the five best words, less how often one of them came. */
  private static double overconfidence(Model model, List<String> lines) {
    Predictor predictor = Predictor.of(model);
    double[] sums = new double[2];
    for (String line : lines) {
      Positions.forEach(
          line,
          (text, word) -> {
            for (Suggestion each : predictor.next(text, 5)) {
              sums[0] += each.probability() - (each.word().equalsIgnoreCase(word) ? 1 : 0);
            }
            sums[1]++;
          });
    }
    return sums[0] / sums[1];
  }

  private static Model unigrams(List<String> lines) {
    return Models.train(Trainer.create().order(1), String.join("\n", lines));
  }

  /** Each word is one of those before it in its line with this chance, and otherwise any. */
  private List<String> lines(int count, double repeats) {
    List<String> lines = new ArrayList<>();
    while (lines.size() < count) {
      List<String> words = new ArrayList<>();
      while (words.size() < 20) {
        boolean again = !words.isEmpty() && random.nextDouble() < repeats;
        words.add(
            again
                ? words.get(random.nextInt(words.size()))
                : RandomText.word(random.nextInt(3000)));
      }
      lines.add(String.join(" ", words));
    }
    return lines;
  }
}
