package dev.foreword.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show: pipes, the locale and the heap's limit. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessTest {
  @TempDir Path folder;
  private Process process;

  @AfterEach
  void stop() throws InterruptedException {
    process.destroyForcibly().waitFor();
  }

  @Test
  void answersEachLineBeforeTheNextIsSentAndInUtf8WhateverTheLocale() throws Exception {
    Path model = Outcome.trained(folder, "un café noir");
    ProcessBuilder predict = foreword("predict", "-m", model, "-k", "1");
    predict.environment().put("LC_ALL", "C");
    process = predict.start();

    BufferedReader answers = process.inputReader(UTF_8);
    try (Writer questions = process.outputWriter(UTF_8)) {
      questions.append("\n").flush();
      assertThat(answers.readLine()).isEqualToIgnoringCase("un");
      questions.append("un\nun ca").flush();
      assertThat(answers.readLine()).isEqualTo("café");
      questions.append("fé\n").flush();
      assertThat(answers.readLine()).isEqualTo("noir");
    }
    assertThat(finish().result()).isEmpty();
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void closedPipeEndsQuietly() throws Exception {
    process = foreword("clean", text("owls hunt mice\n".repeat(200_000))).start();
    try (BufferedReader head = process.inputReader(UTF_8)) {
      assertThat(head.readLine()).isEqualTo("owls hunt mice");
    }

    assertThat(process.getErrorStream()).isEmpty();
    assertThat(process.waitFor()).isZero();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void fullDiskIsAFailure() throws Exception {
    process = foreword("clean", text("owls hunt")).redirectOutput(new File("/dev/full")).start();

    assertThat(finish().error(1)).contains("standard output");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void outputInsideAnInputFolderIsNotReadBack() throws Exception {
    text("Owls hunt");
    Path output = Files.writeString(folder.resolve("z.txt"), "earlier\n");
    process =
        foreword("clean", folder)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(output.toFile()))
            .start();

    finish().succeeded();
    assertThat(output).hasContent("earlier\nowls hunt\n");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void manyFilesNeedFewDescriptors() throws Exception {
    Path texts = Files.createDirectory(folder.resolve("texts"));
    for (int i = 0; i < 600; i++) {
      Files.writeString(texts.resolve(i + ".txt"), "owls hunt\nmice hide\n");
    }
    Path parts = folder.resolve("parts");
    ProcessBuilder sample = foreword("sample", texts, "--split=0.5", "--threads=300", "-o", parts);
    process = limited("-n 256", sample).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();

    finish().succeeded();
    assertThat(parts.resolve("test").toFile().list()).hasSize(600);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void redirectedInputCountsWithThePermissionsOfItsFile() throws Exception {
    Path text = text("owls hunt");
    Path model = folder.resolve("model.fwm");
    process = foreword("train", "-", "-o", model).redirectInput(text.toFile()).start();

    finish().succeeded();
    assertThat(Files.getPosixFilePermissions(model)).isEqualTo(Files.getPosixFilePermissions(text));
  }

  @Test
  void tooLittleMemorySaysHowToGiveMoreAndLeavesNoFile() throws Exception {
    StringBuilder words = new StringBuilder();
    for (int i = 0; i < 2_000_000; i++) {
      words.append('w').append(Integer.toString(i, 36)).append(i % 10 == 0 ? '\n' : ' ');
    }
    Path text = text(words.toString());
    ProcessBuilder train = foreword("train", text, "--pretokenized", "-o", folder.resolve("m.fwm"));
    train.command().add(1, "-Xmx16m");
    process = train.start();

    assertThat(finish().error(1)).contains("memory", "FOREWORD_JAVA_OPTS=-Xmx");
    assertThat(folder.toFile().list()).containsExactly("text.txt");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void noRoomToSpillNamesTheFolderAndKeepsTheEarlierModel() throws Exception {
    Path model = Outcome.trained(folder, "owls hunt");
    byte[] earlier = Files.readAllBytes(model);
    Path scratch = Files.createDirectory(folder.resolve("scratch"));
    Path text = text("owls hunt mice\n".repeat(1_000_000));
    ProcessBuilder train =
        foreword("train", text, "-o", model, "--memory", "32M", "--temp-dir", scratch);
    // To the process, a limit on a file's size is a disk that fills up.
    train.command().addAll(0, List.of("sh", "-c", "ulimit -f 1000; exec \"$@\"", "sh"));
    process = train.start();

    assertThat(finish().error(1)).contains(scratch.toString(), "--temp-dir");
    assertThat(model).hasBinaryContent(earlier);
    assertThat(scratch).isEmptyDirectory();
    assertThat(folder.toFile().list()).containsOnly("text.txt", "model.fwm", "scratch");
  }

  private Path text(String content) throws IOException {
    return Files.writeString(folder.resolve("text.txt"), content);
  }

  private Outcome finish() throws IOException, InterruptedException {
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), out, err);
  }

  /** The same process under a limit of the shell's, such as {@code -n 256}. */
  static ProcessBuilder limited(String limit, ProcessBuilder builder) {
    builder.command().addAll(0, List.of("sh", "-c", "ulimit " + limit + " && exec \"$@\"", "sh"));
    return builder;
  }

  static ProcessBuilder foreword(Object... args) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(java, "-cp", System.getProperty("java.class.path"), Main.class.getName()));
    // What the jar's manifest says, without which Java 24 and later warn.
    command.add(1, "--enable-native-access=ALL-UNNAMED");
    for (Object arg : args) {
      command.add(arg.toString());
    }
    ProcessBuilder builder = new ProcessBuilder(command);
    // The JVM announces these on standard error.
    builder
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    return builder;
  }
}
