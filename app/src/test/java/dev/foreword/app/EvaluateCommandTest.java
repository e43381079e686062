package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static dev.foreword.app.Outcome.piping;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluateCommandTest {
  @TempDir Path folder;
  private Path model;
  private Path heldOut;

  @BeforeEach
  void train() throws IOException {
    model = Outcome.trained(folder, "owls hunt mice");
    heldOut = Files.createDirectory(folder.resolve("held-out"));
    Files.writeString(heldOut.resolve("a.txt"), "Owls hunt mice\n".repeat(10));
    Files.writeString(heldOut.resolve("b.txt"), "voles\n".repeat(10));
  }

  @Test
  void jsonHasEachFileTheTotalAndTheMeanOfFiles() {
    String json = foreword("evaluate", "-m", model, heldOut, "--format", "json").result();

    assertThat(json)
        .hasLineCount(1)
        .containsSubsequence(
            "\"files\":[",
            "a.txt\",\"lines\":10,\"positions\":30,\"top1\":100.0000,\"top1Low\":100.0000",
            "b.txt\",\"lines\":10,\"positions\":10,\"top1\":0.0000",
            "\"total\":{\"name\":\"total\",\"lines\":20,\"positions\":40,\"top1\":75.0000",
            "\"top3\":75.0000",
            "\"keystrokesSaved\":57.8947",
            "\"perplexity\":",
            "\"perplexityWithoutUnknown\":",
            "\"unknownRate\":25.0000",
            "\"meanOfFiles\":{\"top1\":50.0000,\"top3\":50.0000}");
  }

  @Test
  void comparesModelsOnOneReadingOfStandardInput() {
    Path other = folder.resolve("other.fwm");
    piping("voles", "train", "-", "--smoothing", "mle", "-o", other).succeeded();
    String text = "owls\n".repeat(10);

    Outcome table = piping(text, "evaluate", "-m", model, "-m", other, "-").succeeded();
    Outcome json = piping(text, "evaluate", "-m", model, "-m", other, "-", "--format=json");

    assertThat(table.out()).containsPattern("other.fwm +-100.00 +-100.00 to -100.00");
    assertThat(table.err()).contains("other.fwm has no perplexity").hasLineCount(1);
    assertThat(json.out())
        .containsSubsequence(
            "\"models\":[", "other.fwm", "\"perplexity\":null", "\"difference\":{\"top1\":-100.0");
  }

  @Test
  void tsvLeavesAFigureThatDoesNotExistEmpty() {
    String tsv = piping("owls", "evaluate", "-m", model, "-", "--format", "tsv").result();

    assertThat(tsv)
        .hasLineCount(3)
        .startsWith("model\tname\tlines\tpositions\ttop1\ttop1Low\ttop1High\t")
        .contains("\ttotal\t1\t1\t100.0000\t\t\t");
  }

  @Test
  void aBlockedWordIsAMiss() {
    assertThat(piping("owls", "evaluate", "-m", model, "-", "--block=owls", "--format=json").out())
        .contains("\"top3\":0.0000");
  }

  @Test
  void refusesTextWithNoWords() {
    assertThat(piping("1 2 3", "evaluate", "-").error(1)).contains("no words in standard input");
  }
}
