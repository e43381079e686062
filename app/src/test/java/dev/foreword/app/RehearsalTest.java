package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
  /** The launcher carries on after a rehearsal that has failed, only more slowly. */
  @Test
  @Timeout(120)
  void everyCommandInItSucceedsOnTheLicence(@TempDir Path folder) throws Exception {
    Files.copy(Path.of("../LICENSE"), folder.resolve("text"));

    Rehearsal.main(new String[] {folder.toString()});

    assertThat(foreword("info", "-m", folder.resolve("model.fwm")).result())
        .containsPattern("Neural part +\\d");
  }
}
