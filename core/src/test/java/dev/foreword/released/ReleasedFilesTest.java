package dev.foreword.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Profile;
import dev.foreword.predict.ProfileInfo;
import dev.foreword.testing.Models;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that a release wrote must open whole in every later one. They are never written anew. */
class ReleasedFilesTest {
  private static final Path FORMAT_1 = Path.of("src/test/resources/released/1");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kneser-ney",
        "stupid-backoff",
        "mle",
        "pruned",
        "min-count",
        "pretokenized",
        "imported",
        "tuned",
        "neural"
      })
  void aModelGivesWhatItGaveWhenItWasWritten(String name) throws IOException {
    List<String> recorded = Files.readAllLines(FORMAT_1.resolve(name + ".tsv"));
    try (Model model = Model.open(FORMAT_1.resolve(name + ".fwm"))) {
      model.verify();
      List<String> answers = Answers.of(model, Files.readAllLines(FORMAT_1.resolve("text.txt")));

      assertThat(answers).hasSameSizeAs(recorded);
      for (int line = 0; line < recorded.size(); line++) {
        assertSameCells(answers.get(line), recorded.get(line));
      }
    }
  }

  @Test
  void aProfileKeepsItsWordsAndRules() throws IOException {
    try (Profile profile = Profile.open(copyOfProfile())) {
      ProfileInfo info = profile.info();
      Predictor predictor = Predictor.of(Models.train("damn it")).withProfile(profile);

      assertThat(info.words()).isEqualTo(219);
      assertThat(info.differentWords()).isEqualTo(86);
      assertThat(info.forgottenWords()).isEqualTo(1);
      assertThat(info.blocked()).containsExactly("bakery");
      assertThat(info.allowed()).containsExactly("damn");
      assertThat(info.blocksOffensiveWords()).isTrue();
      assertThat(Models.next(predictor, "the café in", 100))
          .contains("Tromsø", "Ingeborg", "iPhone", "well-known", "damn", "wind")
          .doesNotContain("bakery", "tomorow");
    }
  }

  @Test
  void aProfileKeepsItsPhrases() throws IOException {
    try (Profile profile = Profile.open(copyOfProfile())) {
      Predictor predictor = Predictor.of(Models.train("x")).withProfile(profile);

      assertThat(Models.next(predictor, "The ferry to", 3)).containsSubsequence("Bergen", "Oslo");
      assertThat(Models.next(predictor, "We walk along the", 2)).contains("harbour");
      assertThat(Models.next(predictor, "We stay at", 2)).contains("home");
    }
  }

  @Test
  void aProfileLearnsOnAndStillKeepsOutItsForgottenWord() throws IOException {
    Path file = copyOfProfile();
    try (Profile profile = Profile.open(file)) {
      assertThat(profile.learn("Call Sigrun tomorow")).isEqualTo(2);
    }
    try (Profile profile = Profile.open(file)) {
      assertThat(profile.info().words()).isEqualTo(221);
      assertThat(Models.next(Predictor.of(Models.train("x")).withProfile(profile), "", 100))
          .contains("Sigrun", "Ingeborg")
          .doesNotContain("Tomorow");
    }
  }

  private Path copyOfProfile() throws IOException {
    return Files.copy(FORMAT_1.resolve("profile.fwp"), folder.resolve("profile.fwp"));
  }

  /** Sums of floats may be taken in another order, so numbers need only be close. */
  private static void assertSameCells(String answer, String recorded) {
    String[] cells = answer.split("\t", -1);
    String[] expected = recorded.split("\t", -1);
    assertThat(cells).as(recorded).hasSameSizeAs(expected);
    for (int i = 0; i < cells.length; i++) {
      if (expected[i].matches("-?\\d\\.\\d+e[-+]\\d+")) {
        assertThat(Double.parseDouble(cells[i]))
            .as(recorded)
            .isCloseTo(Double.parseDouble(expected[i]), withinPercentage(0.01));
      } else {
        assertThat(cells[i]).as(recorded).isEqualTo(expected[i]);
      }
    }
  }
}
