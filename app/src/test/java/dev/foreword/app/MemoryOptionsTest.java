package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

class MemoryOptionsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"train", "tune", "ngrams", "explore"})
  void reachTheLibrary(String command) throws IOException {
    Path text = Files.writeString(folder.resolve("text.txt"), "owls hunt mice");
    Path output = folder.resolve("output");

    assertThat(foreword(command, text, "-o", output, "--memory", "1M").error(1))
        .contains("1M is too small", "use --memory 40M");
    assertThat(
            foreword(command, text, "-o", output, "--temp-dir", folder.resolve("absent")).error(1))
        .contains("absent", "does not exist");
    assertThat(foreword(command, text, "-o", output, "--memory", "lots").error(2))
        .contains("'lots' is not a size");
    assertThat(output).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(strings = {"train", "ngrams"})
  void theFirstAdviceAllowsForUnpacking(String command) throws Exception {
    Path text = folder.resolve("text.xz");
    var options = new LZMA2Options(0);
    options.setDictSize(64 << 20); // As xz -9 has.
    try (var out = new XZOutputStream(Files.newOutputStream(text), options)) {
      out.write("owls hunt mice".getBytes(UTF_8));
    }

    Matcher advice = Pattern.compile("use --memory (\\d+)M").matcher(run(command, text, 32));

    assertThat(advice.find()).isTrue();
    assertThat(run(command, text, Integer.parseInt(advice.group(1)))).doesNotContain("foreword:");
    assertThat(folder.resolve("output")).isNotEmptyFile();
  }

  @Test
  void garbageDoesNotPileUpBeyondTheBudget() throws Exception {
    Random random = new Random(1);
    StringBuilder words = new StringBuilder();
    for (int word = 1; word <= 1_500_000; word++) {
      words.append('w').append(Integer.toString(random.nextInt(99_999), 36));
      words.append(word % 20 == 0 ? '\n' : ' ');
    }
    Path text = Files.writeString(folder.resolve("text.txt"), words);
    Path log = folder.resolve("gc.log");
    ProcessBuilder train = ProcessTest.foreword("train", text, "-o", "m.fwm", "--memory=32M");
    // With so much room, the collector has no reason of its own to clear the old generation.
    train
        .command()
        .addAll(
            1, List.of("-XX:+UseSerialGC", "-Xms400m", "-Xmn4m", "-Xlog:gc:" + log.getFileName()));

    assertThat(train.directory(folder.toFile()).start().waitFor()).isZero();

    assertThat(Pattern.compile("(\\d+)M->").matcher(Files.readString(log)).results())
        .extracting(before -> Integer.parseInt(before.group(1)))
        .isNotEmpty()
        .allMatch(megabytes -> megabytes < 32 + 80);
  }

  /** Returns the messages of a process whose heap is little more than the budget. */
  private String run(String command, Path text, int megabytes) throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + (megabytes + 10) + "m",
                "-XX:+UseSerialGC",
                "-XX:MaxNewSize=16m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                command,
                command.equals("train") ? text.toString() : "-",
                "--output=" + folder.resolve("output"),
                "--memory=" + megabytes + "M")
            .redirectInput(text.toFile())
            .redirectErrorStream(true)
            .start();
    String messages = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return messages;
  }
}
