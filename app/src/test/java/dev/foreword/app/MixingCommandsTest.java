package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static dev.foreword.app.Outcome.piping;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MixingCommandsTest {
  @TempDir Path folder;

  @Test
  void everyCommandThatSuggestsMixesInOtherModels() throws IOException {
    Path own = Outcome.trained(folder, "owls hunt voles");

    assertThat(
            foreword("predict", "-m", own, "--with", "builtin", "-k", 1, "it was one of").result())
        .isEqualTo("the\n");
    assertThat(foreword("complete", "--with", own, "-k", 1, "owls hunt v").result())
        .isEqualTo("voles\n");
    assertThat(piping("predict\towls hunt \n", "lmchallenge", "--with", own).result())
        .startsWith("voles\t");
  }

  @Test
  void evaluateMeasuresAMixtureAndAProfile() throws IOException {
    Path own = Outcome.trained(folder, "owls hunt voles");
    Path other = folder.resolve("other.fwm");
    Path profile = folder.resolve("me.fwp");
    Path text = Files.writeString(folder.resolve("held-out.txt"), "bats eat moths\n");
    foreword("train", text, "-o", other).succeeded();
    foreword("learn", text, "--profile", profile).succeeded();

    assertThat(foreword("evaluate", "-m", own, text, "--format", "json").result())
        .contains("\"top3\":0.0000");
    assertThat(foreword("evaluate", "-m", own, "--with", other, text, "--format", "json").out())
        .contains("\"top3\":100.0000", "\"perplexity\":null");
    assertThat(
            foreword("evaluate", "-m", own, "--profile", profile, text, "--format", "json")
                .result())
        .contains("\"top3\":100.0000");
  }

  @Test
  void aMissingModelIsNamed() {
    Outcome outcome = foreword("predict", "--with", folder.resolve("none.fwm"), "hello");

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).contains("none.fwm").hasLineCount(1);
  }
}
