package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No output is more readable than its inputs. */
@DisabledOnOs(OS.WINDOWS)
class OutputPermissionsTest {
  private static final String PRIVATE = "rw-------";
  private static final String PUBLIC = "rw-r--r--";
  private static final String TEXT =
      IntStream.range(0, 300)
          .mapToObj(i -> "owls hunt m" + (char) ('a' + i % 20) + (char) ('a' + i / 20) + " here\n")
          .collect(Collectors.joining());

  @TempDir Path folder;
  private Path out;
  private String usual;

  @BeforeEach
  void makeOutputFolder() throws IOException {
    out = Files.createDirectory(folder.resolve("out"));
    usual = mode(Files.createFile(folder.resolve("usual")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "train TEXT -o OUT/m",
        "train TEXT --neural 1s -o OUT/m",
        "tune TEXT -o OUT/m --report OUT/r",
        "shrink -m MODEL --max-size 1M -o OUT/m",
        "export -m MODEL -o OUT/a",
        "import ARPA -o OUT/m",
        "sample TEXT --split 0.5 -o OUT/new/s",
        "ngrams TEXT -o OUT/t --matrix OUT/new/x.mtx",
        "explore TEXT -o OUT/r --tables OUT/t --matrix OUT/x.mtx"
      })
  void everyCommandFollowsItsInputAlsoWhenItReplacesAFile(String command) throws IOException {
    Path text = text("text", PUBLIC);
    Path model = folder.resolve("model");
    Path arpa = folder.resolve("arpa");
    foreword("train", text, "-o", model).succeeded();
    foreword("export", "-m", model, "-o", arpa).succeeded();
    Object[] args =
        Stream.of(command.split(" "))
            .map(word -> word.replace("TEXT", text + "").replace("MODEL", model + ""))
            .map(word -> word.replace("ARPA", arpa + "").replace("OUT", out + ""))
            .toArray();

    foreword(args).succeeded();
    assertThat(modesOfFiles()).containsOnly(usual);

    for (Path input : List.of(text, model, arpa)) {
      chmod(input, PRIVATE);
    }
    foreword(args).succeeded();
    assertThat(modesOfFiles()).containsOnly(PRIVATE);

    Files.move(out, folder.resolve("earlier"));
    Files.createDirectory(out);
    foreword(args).succeeded();
    assertThat(modesOfFiles()).containsOnly(PRIVATE);
    assertThat(written().stream().filter(Files::isDirectory))
        .allSatisfy(made -> assertThat(mode(made)).isEqualTo("rwx------"));
  }

  @Test
  void temporaryFileIsPrivateWhileItIsWritten() throws IOException {
    List<String> seen = new ArrayList<>();
    Trainer.create()
        .threads(1)
        .progress((stage, done, total) -> seen.addAll(modesOfFiles()))
        .train(Corpus.of(text("text", PRIVATE)), out.resolve("m"));

    assertThat(seen).containsOnly(PRIVATE);
  }

  @Test
  void onePrivateFileCountsWhereverItIsFoundButOnlyIfItIsRead() throws IOException {
    Path open = text("texts/open.txt", PUBLIC);
    Path secret = text("texts/secret.md", PRIVATE);
    Path zip = folder.resolve("texts.zip");
    try (var entries = new ZipOutputStream(Files.newOutputStream(zip))) {
      entries.putNextEntry(new ZipEntry("a.txt"));
      entries.write(TEXT.getBytes(UTF_8));
    }

    assertThat(trained(open, secret)).isEqualTo(PRIVATE);
    assertThat(trained(open.getParent())).isEqualTo(PRIVATE);
    assertThat(trained(open.getParent(), "--paragraphs")).isEqualTo(PRIVATE);
    assertThat(trained(chmod(zip, PRIVATE))).isEqualTo(PRIVATE);
    assertThat(trained(Files.createSymbolicLink(folder.resolve("link"), secret)))
        .isEqualTo(PRIVATE);
    assertThat(trained(open.getParent(), "--include", "*.txt")).isEqualTo(usual);
  }

  @Test
  void closedFolderCountsUnlessTheOutputIsInItToo() throws IOException {
    Path text = text("closed/inner/text", PUBLIC);
    Path closed = chmod(folder.resolve("closed"), "rwx------");

    assertThat(trained(text)).isEqualTo(PRIVATE);
    foreword("train", text, "-o", closed.resolve("m")).succeeded();
    assertThat(mode(closed.resolve("m"))).isEqualTo(usual);
  }

  @Test
  void onlyTheGroupOfAllTheInputsMayRead() throws IOException {
    Path ours = text("ours", "rw-r-----");
    Path theirs = text("theirs", "rw-r-----");
    try {
      Files.setAttribute(theirs, "unix:gid", 4242);
    } catch (FileSystemException e) {
      abort("Only root may give a file to any group.");
    }

    assertThat(trained(ours, theirs)).isEqualTo(PRIVATE);
    foreword("sample", theirs, "-o", out.resolve("s")).succeeded();
    Path replaced = chmod(Files.createFile(out.resolve("m")), PUBLIC);
    foreword("train", theirs, "-o", replaced).succeeded();

    assertThat(mode(replaced)).isEqualTo("rw-r-----");
    assertThat(mode(out.resolve("s/theirs"))).isEqualTo(usual.substring(0, 6) + "---");
    assertThat(mode(out.resolve("s"))).endsWith("---");
    assertThat(written())
        .allSatisfy(made -> assertThat(Files.getAttribute(made, "unix:gid")).isEqualTo(4242));
  }

  @Test
  void pipesAndListsCountAndTheBuiltInModelDoesNot() throws IOException {
    Outcome.piping(TEXT, "train", "-", "-o", out.resolve("m")).succeeded();
    Path list = chmod(Files.writeString(folder.resolve("list"), "owls"), PRIVATE);
    foreword("ngrams", text("text", PUBLIC), "--stop-words", list, "-o", out.resolve("t"))
        .succeeded();
    assertThat(modesOfFiles()).containsOnly(PRIVATE);

    foreword("shrink", "--max-size", "1G", "-o", out.resolve("english")).succeeded();
    assertThat(mode(out.resolve("english"))).isEqualTo(usual);
  }

  private String trained(Object... inputs) throws IOException {
    Path model = out.resolve("trained");
    foreword(Stream.concat(Stream.of("train", "-o", model), Stream.of(inputs)).toArray())
        .succeeded();
    String mode = mode(model);
    Files.delete(model);
    return mode;
  }

  private Path text(String name, String mode) throws IOException {
    Path file = folder.resolve(name);
    if (!Files.exists(file.getParent())) {
      chmod(Files.createDirectories(file.getParent()), "rwxr-xr-x");
    }
    return chmod(Files.writeString(file, TEXT), mode);
  }

  private List<Path> written() {
    try (Stream<Path> all = Files.walk(out)) {
      return all.skip(1).toList();
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private List<String> modesOfFiles() {
    return written().stream().filter(Files::isRegularFile).map(file -> mode(file)).toList();
  }

  private static Path chmod(Path path, String mode) throws IOException {
    return Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
  }

  private static String mode(Path path) {
    try {
      return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}
