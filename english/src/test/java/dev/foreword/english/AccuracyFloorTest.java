package dev.foreword.english;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.evaluate.Evaluation;
import dev.foreword.evaluate.Evaluator;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Floors on real prose, Lewis Carroll's, just under what the default settings reach. The figures
 * are the same on every run, so a floor is raised when a change gains, and is never lowered.
 */
class AccuracyFloorTest {
  private static String book;

  @BeforeAll
  static void readBook() throws IOException {
    String name = "/com/google/common/io/testdata/alice_in_wonderland.txt";
    try (InputStream in = AccuracyFloorTest.class.getResourceAsStream(name)) {
      book = new String(in.readAllBytes(), UTF_8);
    }
  }

  @Test
  void builtInModel() {
    Evaluation result = evaluate(Predictor.of(English.model()), book);

    assertThat(result.meanTop1()).isGreaterThan(12.5);
    assertThat(result.meanTop3()).isGreaterThan(23.6);
    assertThat(result.total().keystrokesSaved()).isGreaterThan(44.5);
  }

  @Test
  void modelTrainedOnTheFirstChapters(@TempDir Path folder) {
    int split = book.indexOf("CHAPTER X");
    Path file = folder.resolve("alice.fwm");
    Trainer.create().train(Corpus.ofText(book.substring(0, split)).inParagraphs(), file);

    try (Model model = Model.open(file)) {
      Evaluation result = evaluate(Predictor.of(model), book.substring(split));

      assertThat(result.meanTop1()).isGreaterThan(18.6);
      assertThat(result.meanTop3()).isGreaterThan(29.8);
      assertThat(result.total().keystrokesSaved()).isGreaterThan(44.5);
    }
  }

  private static Evaluation evaluate(Predictor predictor, String text) {
    return Evaluator.create().evaluate(Corpus.ofText(text).inParagraphs(), predictor);
  }
}
