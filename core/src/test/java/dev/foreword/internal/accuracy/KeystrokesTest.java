package dev.foreword.internal.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeystrokesTest {
  @TempDir static Path folder;
  private static Predictor predictor;

  @BeforeAll
  static void train() {
    Path file = folder.resolve("model.fwm");
    Trainer.create().train(Corpus.ofText("owls hunt mice\n".repeat(3) + "owls hunt moles\n"), file);
    predictor = Predictor.of(Model.open(file));
  }

  @ParameterizedTest
  @CsvSource({
    "owls hunt mice, 3",
    "OWLS hunt mice!, 4",
    "owls hunt moles, 5",
    "owls hunt yaks, 6",
    "owls  hunt, 2",
    "'owls, 12 🦉', 6",
    "'', 0"
  })
  void countsTheKeysThatArePressed(String line, int pressed) {
    int characters = (int) line.replace("  ", " ").codePoints().count();

    assertThat(Keystrokes.ofLine(predictor, line, 1))
        .isEqualTo(new Keystrokes(characters, characters - pressed));
  }

  @Test
  void linesAddUp() {
    assertThat(new Keystrokes(30, 5).plus(new Keystrokes(10, 5)).percent()).isEqualTo(25);
    assertThat(Keystrokes.NONE.percent()).isZero();
  }
}
