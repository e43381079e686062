package dev.foreword.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.model.Smoothing;
import dev.foreword.predict.Predictor;
import dev.foreword.train.Trainer;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LmChallengeTest {
  private static final String TEXT =
      "the cat sat\nthe cat ran\nthe car isn't in Oslo\nthe cut, the café\nwe like iPhones";

  @TempDir Path folder;
  private Predictor predictor;
  private LmChallenge dialogue;

  @BeforeEach
  void train() {
    start(Trainer.create());
  }

  private void start(Trainer trainer) {
    predictor = Predictor.of(Texts.model(trainer, TEXT, folder.resolve("model.fwm")));
    dialogue = LmChallenge.of(predictor);
  }

  private Map<String, Double> predict(String... fields) {
    String reply = dialogue.answer("predict\t" + String.join("\t", fields)).orElseThrow();
    assertThat(reply).doesNotContain("\n", "\r");
    String[] cells = reply.isEmpty() ? new String[0] : reply.split("\t", -1);
    Map<String, Double> scores = new LinkedHashMap<>();
    for (int i = 0; i < cells.length; i += 2) {
      assertThat(scores.put(cells[i], Double.valueOf(cells[i + 1]))).isNull();
    }
    assertThat(List.copyOf(scores.values()))
        .allMatch(Double::isFinite)
        .isSortedAccordingTo(Comparator.reverseOrder());
    return scores;
  }

  @Test
  void suggestionsContinueTheContext() {
    assertThat(predict("").keySet()).startsWith("The");
    assertThat(predict("the ").keySet()).startsWith("cat");
    assertThat(predict("the ca").keySet()).startsWith("t").containsOnly("t", "r", "fé");
    assertThat(predict("the CA").keySet()).startsWith("T");
    assertThat(predict("in os").keySet()).containsExactly("lo");
    assertThat(predict("the car isn’").keySet()).containsExactly("t");
    assertThat(predict("the cat")).isEmpty();
  }

  @Test
  void candidatesAreEchoedBestFirstWithNaturalLogs() {
    Map<String, Double> scores = predict("the ", "zebra", "car", ",", "", "cat");

    assertThat(scores.keySet()).containsExactly("cat", "car");
    assertThat(Math.exp(scores.get("cat")))
        .isCloseTo(0.9 * predictor.probability("the ", "cat"), within(1e-6));
    assertThat(predict("the ca", "t")).containsExactly(Map.entry("t", scores.get("cat")));
  }

  @Test
  void theCasesOfAWordShareItsProbability() {
    for (String context : List.of("", "we like ")) {
      for (String[] cases :
          List.of(
              new String[] {context, "cat", "Cat", "CAT", "cAt"},
              new String[] {context, "oslo", "Oslo", "OSLO"},
              new String[] {context, "iPhones", "iphones", "Iphones", "IPHONES"})) {
        assertThat(predict(cases).values().stream().mapToDouble(Math::exp).sum())
            .isCloseTo(predictor.probability(context, cases[1]), within(1e-6));
      }
    }
    assertThat(predict("", "cat", "Cat").keySet()).startsWith("Cat");
    assertThat(predict("the ", "Cat", "cat").keySet()).startsWith("cat");
  }

  @Test
  void clearForgetsAllThatWasLearned() {
    Map<String, Double> before = predict("the ");

    assertThat(dialogue.answer("train\tthe\tquokka sat")).isEmpty();
    assertThat(predict("the quo").keySet()).containsExactly("kka");
    assertThat(predict("the ", "quokka")).hasSize(1);

    assertThat(dialogue.answer("clear")).isEmpty();
    assertThat(predict("the ")).isEqualTo(before);
    dialogue.answer("train\tsomething else");
    assertThat(predict("the quo")).isEmpty();
  }

  @Test
  void mleKeepsTheOrderOfItsSuggestions() {
    start(Trainer.create().smoothing(Smoothing.MLE));

    assertThat(predict("the ").keySet()).startsWith("cat", "café", "car", "cut", "the");
  }

  @Test
  void onlyPredictIsAnsweredWhateverALineHolds() {
    String[] pieces = {
      "\t",
      "\t",
      " ",
      "\r",
      "\0",
      "the",
      "ca",
      "’",
      "'",
      ".",
      "İ",
      "ß",
      "e\u0301",
      "😀",
      "\uD83D",
      "\u2028",
      "\u00AD",
      "<s>",
      "http://",
      "@",
      "7",
      "-",
      "x".repeat(17_000)
    };
    Random random = new Random(1);
    for (int i = 0; i < 3000; i++) {
      StringBuilder rest = new StringBuilder();
      random.ints(random.nextInt(6), 0, pieces.length).forEach(at -> rest.append(pieces[at]));
      predict(rest.toString());
      assertThat(dialogue.answer((i % 50 == 0 ? "clear\t" : "train\t") + rest)).isEmpty();
    }

    assertThat(dialogue.answer("predict")).isPresent();
    assertThat(dialogue.answer("")).isEmpty();
    assertThat(dialogue.answer("predict the cat")).isEmpty();
    assertThat(dialogue.unknownRequests()).isEqualTo(1);
  }
}
