package dev.foreword.internal.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputGroupTest {
  @Test
  void noFileIsReplacedIfALaterOneIsRefused(@TempDir Path folder) throws IOException {
    Path first = Files.writeString(folder.resolve("first"), "old");
    Path second = folder.resolve("second");
    try (OutputGroup group = new OutputGroup(() -> ReadAccess.EVERYONE)) {
      group.create(first).stream().write('1');
      group.create(second).stream().write('2');
      Files.createDirectory(second);

      assertThatThrownBy(group::commit)
          .hasMessageContainingAll("it is a folder", "first.new, and 1 more");
    }
    assertThat(first).hasContent("old");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("first", "second", "first.new", "second.new");
    assertThat(folder.resolve("second.new")).hasContent("2");
  }
}
