package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InfoCommandTest {
  private Path model;

  @BeforeEach
  void train(@TempDir Path folder) throws IOException {
    model = Outcome.trained(folder, "owls hunt mice");
  }

  @Test
  void describesTheModelAndEachOrder() {
    assertThat(foreword("info", "-m", model).result())
        .contains(
            "Order           5\n", "Smoothing       kneser-ney\n", "Vocabulary      3 words\n")
        .containsPattern("\\n2 +4 +\\d+ +0.500000 +1.000000 +1.500000 +true\\n");
  }

  @Test
  void tsvIsTheTableAlone() {
    assertThat(foreword("info", "-m", model, "--format", "tsv").result())
        .startsWith("n\tngrams\tbytes\tdiscount1\tdiscount2\tdiscount3\tfallback\n1\t")
        .hasLineCount(6);
  }

  @Test
  void jsonHoldsFactsAndOrders() throws IOException {
    assertThat(foreword("info", "-m", model, "--format", "json").result())
        .contains(
            "\"bytes\":" + Files.size(model) + ",",
            "\"orders\":[{\"n\":1,",
            "{\"n\":2,\"ngrams\":4,");
  }

  @Test
  void damageIsReported() throws IOException {
    byte[] bytes = Files.readAllBytes(model);
    bytes[bytes.length / 2] ^= 1;
    Path damaged = Files.write(model.resolveSibling("copy.fwm"), bytes);

    assertThat(foreword("info", "-m", damaged).error(1)).contains("copy.fwm", "damaged");
  }
}
