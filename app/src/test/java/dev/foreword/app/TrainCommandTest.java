package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static dev.foreword.app.Outcome.onTerminal;
import static dev.foreword.app.Outcome.piping;
import static dev.foreword.app.Outcome.pipingBytes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainCommandTest {
  @TempDir Path folder;
  private Path model;

  @BeforeEach
  void nameTheModel() {
    model = folder.resolve("model.fwm");
  }

  @Test
  void tinyTextTrainsAndReportsFallbackDiscountsOnce() {
    Outcome outcome = piping("owls hunt mice", "train", "-", "-o", model).succeeded();

    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err())
        .hasLineCount(2)
        .containsOnlyOnce("fallback discounts")
        .contains("Wrote " + model, "up to order 5");
    assertThat(next("owls hunt")).isEqualTo("mice\n");
  }

  @Test
  void optionsReachTheModel() {
    Outcome outcome =
        piping(
            "a b c",
            "train",
            "-",
            "-o",
            model,
            "--order=2",
            "--smoothing=stupid-backoff",
            "--language=de",
            "--pretokenized",
            "--threads=1");

    assertThat(outcome.succeeded().err()).hasLineCount(1);
    assertThat(foreword("info", "-m", model, "--format=json").result())
        .startsWith(
            "{\"order\":2,\"smoothing\":\"stupid-backoff\",\"language\":\"de\",\"text\":\"pretokenized\",\"words\":3,");
  }

  @Test
  void foldersAndStandardInputMixAndIncludePicksFiles() throws IOException {
    Path texts = Files.createDirectory(folder.resolve("my texts"));
    Files.writeString(texts.resolve("en.txt"), "owls hunt mice");
    Files.writeString(texts.resolve("de.txt"), "eulen jagen nachts");

    piping("cats nap often", "train", texts, "-", "--include", "en*", "-o", model).succeeded();

    assertThat(foreword("predict", "-m", model, "-k", "99", "owls").result().strip().split("\t"))
        .containsExactlyInAnyOrder("owls", "hunt", "mice", "cats", "nap", "often");
  }

  @Test
  void textThatIsNotUtf8NamesBothWaysOutAndBothWork() {
    byte[] latin = "un café noir".getBytes(ISO_8859_1);

    assertThat(pipingBytes(latin, "train", "-", "-o", model).error(1))
        .contains("--encoding", "--skip-invalid");
    assertThat(folder).isEmptyDirectory();

    pipingBytes(latin, "train", "-", "-o", model, "--encoding", "latin1").succeeded();
    assertThat(next("un")).isEqualTo("café\n");

    assertThat(pipingBytes(latin, "train", "-", "-o", model, "--skip-invalid").succeeded().err())
        .contains("Skipped 1 invalid byte.");
    assertThat(next("un")).isEqualTo("caf\n");
  }

  @Test
  void missingOrEmptyInputLeavesNoModel() {
    assertThat(foreword("train", folder.resolve("absent.txt"), "-o", model).error(1))
        .contains("absent.txt", "no such file");
    assertThat(piping("", "train", "-", "-o", model).error(1)).contains("no words");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void textIsNeverOverwritten() throws IOException {
    Path diary = Files.writeString(folder.resolve("diary.txt"), "dear diary");

    assertThat(foreword("train", diary, "-o", diary).error(1)).contains("diary.txt");
    assertThat(piping("owls hunt", "train", "-", "-o", diary).error(1)).contains("diary.txt");
    assertThat(diary).hasContent("dear diary");
  }

  @Test
  void barIsDrawnOnATerminalAndWipedBeforeTheSummary() {
    String drawn = onTerminal("owls hunt mice", "train", "-", "-o", model).succeeded().err();

    assertThat(drawn).startsWith("\r[").contains("%", "\r\033[KUsed fallback");
    assertThat(piping("owls hunt mice", "train", "-", "-o", model).err()).doesNotContain("\r");
  }

  private String next(String text) {
    return foreword("predict", "-m", model, "-k", "1", text).result();
  }
}
