package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
}
