package dev.foreword.internal.spill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.ForewordException;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PagesTest {
  @TempDir Path folder;

  @Test
  void givesBackWhatWasWrittenFromMemoryFromDiskAndFromAnotherProcess() {
    try (Workspace workspace = tiny()) {
      Pages pages = written(workspace);
      assertThat(workspace.spilledBytes()).isPositive();

      assertReadsBack(pages);
      assertReadsBack(Pages.of(Workspace.unbounded(), pages.export()));
      pages.spill();
      assertReadsBack(pages);
    }
  }

  @Test
  void freedRoomIsUsedAgain() {
    try (Workspace workspace = tiny()) {
      written(workspace).close();
      long once = workspace.spilledBytes();

      assertReadsBack(written(workspace));
      assertThat(workspace.spilledBytes()).isEqualTo(once);
    }
  }

  @Test
  void aWorkspaceBesideAnOutputSpillsAndFailsAsThatFileDoes() {
    try (Workspace workspace = Workspace.beside(folder.resolve("missing/model.fwm"))) {
      PageWriter out = new PageWriter(workspace);
      assertThatThrownBy(() -> out.write(new byte[(int) workspace.bytes()]))
          .isInstanceOf(UncheckedIOException.class)
          .hasCauseInstanceOf(NoSuchFileException.class);
    }
  }

  private Workspace tiny() {
    return new Workspace(100_000, folder, enough -> new ForewordException("needs " + enough));
  }

  private static Pages written(Workspace workspace) {
    Random random = new Random(1);
    PageWriter out = new PageWriter(workspace);
    for (int i = 0; i < 2_000; i++) {
      out.write(number(random));
      out.write(bytes(random));
      int[] ints = ints(random);
      out.write(ints, 0, ints.length);
    }
    return out.finish();
  }

  private static void assertReadsBack(Pages pages) {
    Random random = new Random(1);
    PageReader in = new PageReader(pages);
    for (int i = 0; i < 2_000; i++) {
      assertThat(in.read()).isEqualTo(number(random));
      byte[] bytes = bytes(random);
      assertThat(in.readBytes(bytes.length)).isEqualTo(bytes);
      int[] expected = ints(random);
      int[] ints = new int[expected.length];
      in.read(ints, 0, ints.length);
      assertThat(ints).isEqualTo(expected);
    }
    assertThat(in.hasMore()).isFalse();
  }

  private static long number(Random random) {
    return random.nextLong() >>> (3 + random.nextInt(61));
  }

  private static byte[] bytes(Random random) {
    byte[] bytes = new byte[random.nextInt(100)];
    random.nextBytes(bytes);
    return bytes;
  }

  private static int[] ints(Random random) {
    return random.ints(random.nextInt(40)).toArray();
  }
}
