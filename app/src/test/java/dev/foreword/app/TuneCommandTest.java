package dev.foreword.app;

import static dev.foreword.app.Outcome.piping;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TuneCommandTest {
  @TempDir Path folder;

  /** Each line opens with a word of its own, and after that one word of context is all it takes. */
  private static String text() {
    StringBuilder text = new StringBuilder();
    for (char first = 'a'; first <= 'z'; first++) {
      for (char second = 'a'; second <= 'h'; second++) {
        text.append("q").append(first).append(second).append(" owls hunt mice at night\n");
      }
    }
    return text.toString();
  }

  @Test
  void namesItsChoiceAndWritesWhatTrainWould() {
    Path tuned = folder.resolve("tuned.fwm");
    Path trained = folder.resolve("trained.fwm");

    Outcome outcome = piping(text(), "tune", "-", "-o", tuned).succeeded();
    piping(text(), "train", "-", "--order=2", "--smoothing=kneser-ney", "-o", trained).succeeded();

    assertThat(outcome.out())
        .containsPattern("kneser-ney +2 .*chosen")
        .endsWith("--order 2 --smoothing kneser-ney\n");
    assertThat(outcome.err()).contains("Wrote " + tuned);
    assertThat(piping(text(), "score", "-m", tuned, "-").result())
        .isEqualTo(piping(text(), "score", "-m", trained, "-").result());
  }

  @Test
  void explainsBothSizesAndSaysWhenThereIsTooLittleTextToChoose() throws IOException {
    Path model = folder.resolve("tuned.fwm");
    String plenty =
        IntStream.range(0, 9000)
            .mapToObj(line -> "q" + Integer.toString(line, 26) + " owls hunt mice at night\n")
            .collect(joining());

    Outcome little = piping(text(), "tune", "-", "-o", model).succeeded();

    assertThat(little.out())
        .contains(String.format(Locale.ROOT, "the choice is %,d bytes", Files.size(model)));
    assertThat(little.err()).contains("too little text to choose", "default settings");
    assertThat(piping(plenty, "tune", "-", "-o", model, "--held-out=100").succeeded().err())
        .contains("too little text to choose", "Hold out more");
    Outcome enough = piping(plenty, "tune", "-", "-o", model, "--format=json").succeeded();
    assertThat(enough.err()).doesNotContain("too little");
    assertThat(enough.out()).contains("\"enoughText\":true,\"modelBytes\":" + Files.size(model));
  }

  @Test
  void printsEveryCandidateForPrograms() {
    Path model = folder.resolve("tuned.fwm");

    assertThat(piping(text(), "tune", "-", "-o", model, "--format=tsv").succeeded().out())
        .startsWith("smoothing\torder\tbytes\ttop1\t")
        .hasLineCount(19);
    assertThat(piping(text(), "tune", "-", "-o", model, "--format=json", "--held-out=66").out())
        .startsWith("{\"chosen\":{\"smoothing\":\"kneser-ney\",\"order\":2,")
        .contains("\"heldOutLines\":11,\"heldOutWords\":66,");
  }

  @Test
  void writesAReportButNeverOverTextOrTheModel() throws IOException {
    Path model = folder.resolve("tuned.fwm");
    Path notes = Files.writeString(folder.resolve("notes.txt"), "my notes");
    Path report = folder.resolve("tuning.html");

    assertThat(piping(text(), "tune", "-", "-o", model, "--report", notes).error(1))
        .contains("Will not replace");
    assertThat(piping(text(), "tune", "-", "-o", model, "--report", model).error(1))
        .contains("Two outputs");
    assertThat(model).doesNotExist();

    piping(text(), "tune", "-", "-o", model, "--report", report).succeeded();
    assertThat(report).content().contains("order 2 with kneser-ney", "foreword tune - -o ");
  }

  @Test
  void saysWhyATextIsTooSmallAndLeavesNoFile() {
    assertThat(piping("owls hunt mice", "tune", "-", "-o", folder.resolve("m.fwm")).error(1))
        .contains("needs 20", "finds 1", "train");
    assertThat(folder).isEmptyDirectory();
  }
}
