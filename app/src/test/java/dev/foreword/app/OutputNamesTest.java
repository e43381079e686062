package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputNamesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "export -o",
        "shrink --max-size 1M -o",
        "train TEXT -o",
        "import TEXT -o",
        "tune TEXT -o TEXT --report",
        "ngrams TEXT -o",
        "ngrams TEXT --matrix",
        "explore TEXT -o",
        "learn TEXT --profile",
        "serve --port 0 --profile"
      })
  void nameOfAFileMayNotEndInASeparator(String command) throws IOException {
    assertThat(withSite(command).error(2)).contains("site/", "not a file name");
    assertThat(folder.toFile().list()).containsExactly("text");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sample TEXT -o", "ngrams TEXT --temp-dir"})
  void nameOfAFolderMay(String command) throws IOException {
    Files.createDirectory(folder.resolve("site"));
    withSite(command).succeeded();
  }

  private Outcome withSite(String command) throws IOException {
    Path text = Files.writeString(folder.resolve("text"), "owls hunt");
    Stream<String> words =
        Stream.of(command.split(" ")).map(word -> word.replace("TEXT", text.toString()));
    return foreword(Stream.concat(words, Stream.of(folder + "/site/")).toArray());
  }
}
