package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NeuralCommandsTest {
  private static final String RIDDLE = "owlc fillera fillerb fillera fillerc fillerd always";

  @TempDir Path folder;

  @Test
  void aNeuralModelPredictsBetterAndScoresTheSame() throws IOException {
    Path text = riddles(3000);
    Path plain = folder.resolve("plain.fwm");
    Path model = folder.resolve("model.fwm");
    foreword("train", text, "-o", plain).succeeded();

    String told = foreword("train", text, "--neural", "1h30m", "-o", model).succeeded().err();

    assertThat(told).contains("held-out loss", "points of top-3", "Wrote " + model);
    assertThat(foreword("predict", "-m", model, "-k", 1, RIDDLE).result()).isEqualTo("soundc\n");
    assertThat(foreword("predict", "-m", model, "-k", 1, "--no-adapt", RIDDLE).result())
        .isEqualTo("soundc\n");
    assertThat(foreword("complete", "-m", model, "-k", 1, RIDDLE + " sou").result())
        .isEqualTo("soundc\n");
    assertThat(foreword("score", "-m", model, text).result())
        .isEqualTo(foreword("score", "-m", plain, text).result());
    assertThat(export(model)).hasSameBinaryContentAs(export(plain));
    assertThat(foreword("info", "-m", model).result()).containsPattern("Neural part .* weights");
    assertThat(foreword("info", "-m", model, "--format=json").result()).contains("\"weights\"");
    assertThat(foreword("shrink", "-m", model, "--max-size", "20K", "-o", plain).succeeded().err())
        .contains("Left the neural part out");
  }

  @Test
  void aTextTooShortForOneStillGivesAModel() throws IOException {
    Path model = folder.resolve("model.fwm");

    assertThat(foreword("train", riddles(9), "--neural=10m", "-o", model).succeeded().err())
        .contains("Left the neural part out", "different lines");
    assertThat(foreword("info", "-m", model).result()).containsPattern("Neural part +none");
  }

  @ParameterizedTest
  @ValueSource(strings = {"20", "0s", "-5m", "m", "", "10 days", "5s1m", "9999h"})
  void aTimeNeedsItsUnit(String time) throws IOException {
    assertThat(
            foreword("train", riddles(9), "--neural=" + time, "-o", folder.resolve("m")).error(2))
        .contains("such as 90s, 20m");
  }

  @Test
  void theBaselineTakesNone() throws IOException {
    Path model = folder.resolve("model.fwm");
    assertThat(
            foreword("train", riddles(9), "--neural=1m", "--smoothing=mle", "-o", model).error(2))
        .contains("mle");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aSignalToStopLeavesAUsableModel() throws Exception {
    Path model = folder.resolve("model.fwm");
    Process train =
        ProcessTest.foreword("train", riddles(40_000), "--neural=1h", "-o", model).start();
    try (BufferedReader messages = train.errorReader(UTF_8)) {
      assertThat(messages.readLine()).contains("Ctrl-C");
      assertThat(messages.readLine()).contains("held-out loss");
      // The JVM treats this as it does Ctrl-C, which a process in the background may ignore.
      train.toHandle().destroy();

      assertThat(String.join("\n", messages.lines().toList())).contains("Stopping", "Wrote");
      train.waitFor();
    } finally {
      train.destroyForcibly();
    }
    assertThat(foreword("predict", "-m", model, "-k", 1, RIDDLE).result()).isEqualTo("soundc\n");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("riddles.txt", "model.fwm");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void withNoHomeFolderNothingIsLeftBehind() throws Exception {
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    ProcessBuilder train = ProcessTest.foreword("train", riddles(9), "--neural=1m", "-o", "m");
    train.command().addAll(1, List.of("-Duser.home=?", "-Djava.io.tmpdir=" + temporary));

    assertThat(messagesOf(train.directory(folder.toFile()))).contains("Left the neural part out");
    assertThat(folder.toFile().list()).containsOnly("riddles.txt", "m", "tmp");
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void withNoOpenBlasForThePlatformTheNgramsAreStillWritten() throws Exception {
    Path model = folder.resolve("model.fwm");
    ProcessBuilder train = ProcessTest.foreword("train", riddles(9), "--neural=1m", "-o", model);
    train.command().add(1, "-Dos.arch=riscv64");

    assertThat(messagesOf(train))
        .containsPattern("no OpenBLAS for \\w+-riscv64")
        .doesNotContain("java.lang");
    assertThat(model).isNotEmptyFile();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void withNoRoomForACopyOfTheTextAllTheNgramsAreStillWritten(boolean piped) throws Exception {
    Path text = riddles(40_000);
    Path plain = folder.resolve("plain.fwm");
    Path model = folder.resolve("model.fwm");
    foreword("train", text, "--order=3", "-o", plain).succeeded();
    ProcessBuilder train =
        ProcessTest.foreword("train", piped ? "-" : text, "--order=3", "--neural=1m", "-o", model);

    assertThat(messagesOf(ProcessTest.limited("-f 1200", train).redirectInput(text.toFile())))
        .contains("Wrote the model without a neural part");
    assertThat(model).hasSameBinaryContentAs(plain);
  }

  private static String messagesOf(ProcessBuilder command) throws Exception {
    Process process = command.start();
    try {
      String messages = new String(process.getErrorStream().readAllBytes(), UTF_8);
      process.waitFor();
      return messages;
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void noAdaptLeavesTheTypedTextOut() {
    String text = "I met Mr Okonkwo there. Later, Mr";
    assertThat(foreword("predict", text).result()).contains("Okonkwo");
    assertThat(foreword("complete", text + " Ok").result()).startsWith("Okonkwo");
    assertThat(foreword("predict", "--no-adapt", text).result()).doesNotContain("Okonkwo");
    assertThat(foreword("complete", "--no-adapt", text + " Ok").result()).doesNotContain("Okonkwo");
  }

  private Path export(Path model) {
    Path arpa = folder.resolve(model.getFileName() + ".arpa");
    foreword("export", "-m", model, "-o", arpa).succeeded();
    return arpa;
  }

  /** The first word of each line decides its last. */
  private Path riddles(int count) throws IOException {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    for (int line = 0; line < count; line++) {
      char kind = (char) ('a' + random.nextInt(8));
      text.append("owl").append(kind);
      for (int i = 0; i < 5; i++) {
        text.append(" filler").append((char) ('a' + random.nextInt(8)));
      }
      text.append(" always sound").append(kind).append('\n');
    }
    return Files.writeString(folder.resolve("riddles.txt"), text);
  }
}
