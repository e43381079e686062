package dev.foreword.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.foreword.ForewordException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFileTest {
  @TempDir Path folder;

  private static void store(Path target, FileKind kind, String body) throws IOException {
    try (OutputFile out = OutputFile.create(target, kind, () -> ReadAccess.EVERYONE)) {
      out.stream().write(kind.magic());
      out.stream().write(body.getBytes(UTF_8));
      out.commit();
    }
  }

  private static String body(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    return new String(bytes, 8, bytes.length - 8, UTF_8);
  }

  private List<Path> listing() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  private static void assertRefused(Runnable call, String... words) {
    assertThatExceptionOfType(ForewordException.class)
        .isThrownBy(call::run)
        .withMessageContainingAll(words);
  }

  @Test
  void targetChangesOnlyAtCommit() throws IOException {
    Path model = folder.resolve("m".repeat(250));
    store(model, FileKind.MODEL, "old");
    try (OutputFile out = OutputFile.create(model, FileKind.MODEL)) {
      out.channel().write(ByteBuffer.wrap("new".getBytes(UTF_8)), 8);
      try (OutputStream stream = out.stream()) {
        stream.write(FileKind.MODEL.magic());
      }
      assertThat(body(model)).isEqualTo("old");
      out.commit();
    }
    assertThat(body(model)).isEqualTo("new");
    try (OutputFile out = OutputFile.create(model, FileKind.MODEL)) {
      out.channel().write(ByteBuffer.allocate(99));
    }
    assertThat(body(model)).isEqualTo("new");
    assertThat(listing()).containsExactly(model);
  }

  @Test
  void badPlacesAreRefusedAtOnce() throws IOException {
    assertRefused(
        () -> OutputFile.createPlain(folder, () -> ReadAccess.EVERYONE), "it is a folder");
    assertRefused(
        () -> OutputFile.create(folder.resolve("no/m"), FileKind.MODEL), "folder does not exist");
    assertThat(listing()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void replacesOnlyItsOwnKindOrAnEmptyFile(FileKind kind) throws IOException {
    Path text = Files.writeString(folder.resolve("a.txt"), "my novel");
    assertRefused(() -> OutputFile.create(text, kind), "a.txt: it is not " + kind.description());
    assertThat(text).hasContent("my novel");
    for (FileKind other : FileKind.values()) {
      Path file = Files.createFile(folder.resolve(other.name()));
      store(file, other, "first");
      if (other == kind) {
        store(file, kind, "second");
        assertThat(body(file)).endsWith("second");
      } else {
        assertRefused(() -> OutputFile.create(file, kind), "it is " + other.description());
      }
    }
  }

  @Test
  void textSavedMeanwhileIsNotReplaced() throws IOException {
    Path target = folder.resolve("a");
    try (OutputFile out = OutputFile.create(target, FileKind.MODEL)) {
      Files.writeString(target, "my novel");
      assertRefused(out::commit, "Will not replace");
    }
    assertThat(target).hasContent("my novel");
    assertThat(listing()).containsExactlyInAnyOrder(target, folder.resolve("a.new"));
  }

  @Test
  void plainOutputReplacesATableButNoModel() throws IOException {
    Path table = Files.writeString(folder.resolve("a.csv"), "old");
    try (OutputFile out = OutputFile.createPlain(table, () -> ReadAccess.EVERYONE)) {
      out.stream().write('x');
      out.commit();
    }
    assertThat(table).hasContent("x");
    store(folder.resolve("m"), FileKind.MODEL, "");
    assertRefused(
        () -> OutputFile.createPlain(folder.resolve("m"), () -> ReadAccess.EVERYONE),
        "it is a Foreword model");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linkStaysAndItsTargetIsWritten() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("current"), Path.of("v1"));
    store(link, FileKind.MODEL, "first");
    store(link, FileKind.MODEL, "second");
    assertThat(link).isSymbolicLink();
    assertThat(body(folder.resolve("v1"))).isEqualTo("second");
    Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
    assertRefused(() -> OutputFile.createPlain(loop, () -> ReadAccess.EVERYONE), "form a loop");
  }

  @ParameterizedTest
  @CsvSource({
    "MODEL,rw-rw-r--,rw-rw-r--",
    "MODEL,rw-------,rw-------",
    "PROFILE,rw-r--r--,rw-------"
  })
  @DisabledOnOs(OS.WINDOWS)
  void permissionsAreKeptExceptThatAProfileIsPrivate(FileKind kind, String before, String after)
      throws IOException {
    Path file = Files.createFile(folder.resolve("a"));
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(before));
    store(file, kind, "");
    assertThat(permissions(file)).isEqualTo(after);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void newProfileIsPrivateFromTheStart() throws IOException {
    try (OutputFile out = OutputFile.create(folder.resolve("p"), FileKind.PROFILE)) {
      assertThat(permissions(listing().get(0))).isEqualTo("rw-------");
      out.commit();
    }
    assertThat(permissions(folder.resolve("p"))).isEqualTo("rw-------");
  }

  @Test
  void wholeFileThatCannotBePutInPlaceIsKeptAndNamed() throws IOException {
    Path earlier = Files.writeString(folder.resolve("m.new"), "kept before");

    String message = failToCommit(folder.resolve("m"), FileKind.MODEL);

    assertThat(message).endsWith("kept as " + folder.resolve("m.new2"));
    assertThat(folder.resolve("m.new2")).hasContent("work");
    assertThat(earlier).hasContent("kept before");
  }

  @Test
  void keptFileThatCannotBeRenamedAtAllOutlivesTheNextRun() throws IOException {
    // The name leaves no room for a suffix.
    String message = failToCommit(folder.resolve("m".repeat(255)), FileKind.MODEL);
    Path kept = Path.of(message.substring(message.indexOf("kept as ") + "kept as ".length()));
    Path fromEndedRun = Files.move(kept, folder.resolve(".foreword-1-1-a.tmp"));
    Path abandoned = Files.writeString(folder.resolve(".foreword-1-1-b.tmp"), "half");

    store(folder.resolve("other"), FileKind.MODEL, "");

    assertThat(fromEndedRun).hasContent("work");
    assertThat(abandoned).doesNotExist();
  }

  @Test
  void noCopyOfAProfileIsKept() throws IOException {
    assertThat(failToCommit(folder.resolve("p"), FileKind.PROFILE)).doesNotContain("kept");
    assertThat(listing()).containsExactly(folder.resolve("p"));
  }

  private static String failToCommit(Path target, FileKind kind) throws IOException {
    try (OutputFile out = OutputFile.create(target, kind)) {
      out.stream().write("work".getBytes(UTF_8));
      Files.createDirectory(target);
      return assertThatExceptionOfType(ForewordException.class)
          .isThrownBy(out::commit)
          .actual()
          .getMessage();
    }
  }

  private static String permissions(Path file) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void pipeTakesPlainOutputAndIsNeverReplaced() throws Exception {
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    assertRefused(() -> OutputFile.create(pipe, FileKind.MODEL), "pipe or device");
    Process reader = new ProcessBuilder("cat", pipe.toString()).start();
    try (OutputFile out = OutputFile.createPlain(pipe, () -> ReadAccess.EVERYONE)) {
      out.stream().write('x');
      out.commit();
    }
    assertThat(reader.getInputStream()).hasContent("x");
    assertThat(Files.isRegularFile(pipe)).isFalse();
  }

  @Test
  void failuresNameThePathAndTheCause() {
    Path path = Path.of("en.fwm");
    assertThat(FileErrors.writing(path, new IOException("No space left on device")))
        .hasMessageStartingWith("Cannot write en.fwm: the disk is full");
    assertThat(FileErrors.reading(path, new AccessDeniedException("elsewhere")))
        .hasMessageStartingWith("Cannot read en.fwm: permission denied");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @DisabledOnOs(OS.WINDOWS)
  @Timeout(60)
  void stoppedWriterLeavesTheOldFileAndNothingElse(boolean killed) throws Exception {
    Path model = folder.resolve("m");
    store(model, FileKind.MODEL, "old");
    Process writer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                StalledWriter.class.getName(),
                model.toString())
            .start();
    try {
      assertThat(writer.inputReader(UTF_8).readLine()).isEqualTo("writing");
      OutputFile.create(model, FileKind.MODEL).close();
      assertThat(listing()).as("a live writer's file stays").hasSize(2);
      // Through the handle, which unlike the process leaves the writer's standard input open.
      ProcessHandle handle = writer.toHandle();
      assertThat(killed ? handle.destroyForcibly() : handle.destroy()).isTrue();
      writer.waitFor();
    } finally {
      writer.destroyForcibly();
    }
    assertThat(listing()).hasSize(killed ? 2 : 1);
    OutputFile.createPlain(folder.resolve("other"), () -> ReadAccess.EVERYONE).close();
    assertThat(listing()).containsExactly(model);
    assertThat(body(model)).isEqualTo("old");
  }

  /** Writes half a model and waits. */
  static final class StalledWriter {
    private StalledWriter() {}

    public static void main(String[] args) throws IOException {
      try (OutputFile out = OutputFile.create(Path.of(args[0]), FileKind.MODEL)) {
        out.channel().write(ByteBuffer.allocate(99));
        // A second output sweeps the folder, which must not cost the first its lock.
        OutputFile.create(Path.of(args[0]), FileKind.MODEL).close();
        System.out.println("writing");
        System.in.transferTo(OutputStream.nullOutputStream());
      }
    }
  }
}
