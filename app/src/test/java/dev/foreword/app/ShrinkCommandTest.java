package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static dev.foreword.app.Outcome.piping;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShrinkCommandTest {
  @TempDir Path folder;

  @Test
  void theBuiltInModelShrinksAndStillPredicts() throws IOException {
    Path small = folder.resolve("small.fwm");

    assertThat(foreword("shrink", "--max-size", "0.5M", "-o", small).succeeded().err())
        .contains("Wrote " + small);

    assertThat(Files.size(small)).isBetween(470_000L, 500_000L);
    assertThat(foreword("predict", "-m", small, "-k", "1", "one of").result()).isEqualTo("the\n");
  }

  @ParameterizedTest
  @CsvSource({"900, 900", "1k, 1000", "1KB, 1000", "0.5Ki, 512", "1 KiB, 1024"})
  void aSizeTooSmallNamesTheSmallestAndWritesNothing(String size, String bytes) {
    Outcome outcome = piping("owls hunt", "train", "-", "--max-size", size, "-o", model());

    assertThat(outcome.error(1)).contains("fits in " + bytes + " bytes", "smallest possible");
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"big", "-5M", "1,5M", "10X", ""})
  void aMalformedSizeIsWrongUsage(String size) {
    assertThat(foreword("shrink", "--max-size=" + size, "-o", model()).error(2)).contains("10M");
  }

  @Test
  void aMinimumCountDropsRareWords() {
    piping("we row\nwe row\nwe sail", "train", "-", "--min-count=2", "-o", model()).succeeded();

    assertThat(foreword("predict", "-m", model(), "we").result()).isEqualTo("row\twe\n");
  }

  @Test
  void aModelIsNotShrunkOverItself() throws IOException {
    piping("owls hunt mice at night", "train", "-", "-o", model()).succeeded();
    byte[] whole = Files.readAllBytes(model());
    Path link = Files.createSymbolicLink(folder.resolve("link.fwm"), model());

    Outcome outcome = foreword("shrink", "-m", model(), "--max-size", whole.length - 1, "-o", link);

    assertThat(outcome.error(1)).contains("it is the model to shrink");
    assertThat(model()).hasBinaryContent(whole);
  }

  private Path model() {
    return folder.resolve("model.fwm");
  }
}
