package dev.foreword.text;

import static dev.foreword.text.Inputs.assertRefused;
import static dev.foreword.text.Inputs.compress;
import static dev.foreword.text.Inputs.join;
import static dev.foreword.text.Inputs.paths;
import static dev.foreword.text.Inputs.raw;
import static dev.foreword.text.Inputs.read;
import static dev.foreword.text.Inputs.trickle;
import static dev.foreword.text.Inputs.write;
import static dev.foreword.text.Inputs.zipOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.FileKind;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CorpusTest {
  private static final String REPORT =
      "<!doctype html>\n<meta name=\"generator\" content=\"Foreword\">";

  @TempDir Path folder;

  private void create(String... names) throws IOException {
    for (String name : names) {
      write(folder.resolve(name), name);
    }
  }

  @Test
  void folderIsReadInOrderOfNameWithoutHiddenFiles() throws IOException {
    create("b.txt", "a/z.txt", "a b.txt", "Z.txt", ".DS_Store", ".git/x", "__MACOSX/a.txt");
    create("Thumbs.db");
    assertThat(paths(Corpus.of(folder))).containsExactly("Z.txt", "a/z.txt", "a b.txt", "b.txt");
    assertThat(read(Corpus.of(folder.resolve(".git")))).isEqualTo(".git/x");
    assertThat(read(Corpus.of(folder.resolve(".DS_Store")))).isEqualTo(".DS_Store");
  }

  @Test
  void pathMayHaveSpacesAndAccents() throws IOException {
    String name = "mes textes/\u00E9t\u00E9 1.txt";
    assumeTrue(
        Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode(name));
    create(name);
    assertThat(read(Corpus.of(folder))).isEqualTo(name);
    assertThat(read(Corpus.of(folder.resolve(name)))).isEqualTo(name);
  }

  @Test
  void includePicksInsideFoldersAndZips() throws IOException {
    create("de_DE.txt", "en_US.txt", "more/en_US/blogs.txt");
    write(folder.resolve("scan.pdf"), "%PDF-1.7");
    write(folder.resolve("z.zip"), zipOf("fi_FI.txt", "final/en_US.news.txt"));
    Corpus corpus = Corpus.of(folder).including("en_US*");
    assertThat(paths(corpus))
        .containsExactly("en_US.txt", "more/en_US/blogs.txt", "z/final/en_US.news.txt");
    assertThat(paths(corpus.including("de*"))).hasSize(4);
    assertThat(paths(Corpus.of(folder).including("en_US/*.txt"))).hasSize(1);
    assertThat(paths(Corpus.of(folder).including("*.zip"))).hasSize(2);
    assertThat(paths(Corpus.of(folder.resolve("de_DE.txt")).including("en*"))).hasSize(1);
    assertRefused(
        () -> CorpusAccess.files(Corpus.of(folder)), "scan.pdf is a PDF", "Corpus.including");
    assertRefused(
        () -> CorpusAccess.files(Corpus.of(folder).including("ru*")), "file filter 'ru*'");
    assertRefused(() -> Corpus.of(folder).including("[a"), "file filter '[a'");
  }

  static Stream<Arguments> notText() throws IOException {
    byte[] noise = new byte[9000];
    new Random(1).nextBytes(noise);
    return Stream.of(
        arguments(raw("%PDF-1.4\nplain enough"), "a PDF"),
        arguments(compress("gz", raw("%PDF-1.4\n")), "a PDF"),
        arguments(zipOf("[Content_Types].xml", "word/document.xml"), "a Word"),
        arguments(zipOf("mimetype", "META-INF/manifest.xml"), "a Word"),
        arguments(raw("\u00D0\u00CF\u0011\u00E0\u00A1\u00B1"), "a Word"),
        arguments(raw("{\\rtf1\\ansi hello}"), "an RTF"),
        arguments(raw("\u0089PNG\r\n\u001A\n"), "an image"),
        arguments(raw("\u00FF\u00D8\u00FF\u00E0"), "an image"),
        arguments(compress("gz", join(new byte[257], raw("ustar\0"))), "a tar"),
        arguments(noise, "a binary file"),
        arguments(FileKind.MODEL.magic(), "a Foreword model"),
        arguments(FileKind.PROFILE.magic(), "a Foreword profile"),
        arguments(raw(REPORT), "a Foreword report"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("notText")
  void whatIsNotTextIsNamedUpFront(byte[] bytes, String kind) throws IOException {
    Corpus corpus = Corpus.of(write(folder.resolve("a.txt"), bytes));
    assertRefused(() -> CorpusAccess.files(corpus), "a.txt is " + kind);
    assertRefused(() -> CorpusAccess.files(corpus.skippingInvalid()), "a.txt is " + kind);
    assertRefused(
        () -> CorpusAccess.files(Corpus.of("standard input", trickle(bytes, 64))),
        "standard input is a");
  }

  @Test
  void missingInputAndEmptyFoldersAreRefusedButEmptyFilesAreNot() throws IOException {
    assertRefused(() -> CorpusAccess.files(Corpus.of(folder)), folder + " holds no text files");
    assertRefused(
        () -> CorpusAccess.files(Corpus.of(folder.resolve("gone.txt"))), "gone.txt: no such file");
    assertRefused(() -> CorpusAccess.files(Corpus.of(Path.of(""))), "empty");
    write(folder.resolve("empty.txt"), "");
    assertThat(CorpusAccess.files(Corpus.of(folder)))
        .extracting(TextFile::size)
        .containsExactly(0L);
  }

  @Test
  void earlierOutputsInAFolderAreNotRead() throws IOException {
    create("a.txt", "table.csv", "sample/a.txt");
    write(folder.resolve("old.fwm"), FileKind.MODEL.magic());
    write(folder.resolve("old.fwm.gz"), compress("gz", FileKind.MODEL.magic()));
    write(folder.resolve("mine"), FileKind.PROFILE.magic());
    write(folder.resolve("report.html"), REPORT);
    Corpus corpus =
        CorpusAccess.writingTo(
            CorpusAccess.writingTo(Corpus.of(folder), folder.resolve("sample/../table.csv")),
            folder.resolve("sample"));
    assertThat(paths(corpus)).containsExactly("a.txt");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void outputThatIsAlsoAnInputIsRefusedThroughAnyLink() throws IOException {
    Path text = write(folder.resolve("a.txt"), "mine");
    Path soft = Files.createSymbolicLink(folder.resolve("soft"), text);
    Path hard = Files.createLink(folder.resolve("hard"), text);
    for (Path output : List.of(text, soft, hard, folder.resolve("./a.txt"))) {
      assertRefused(() -> CorpusAccess.writingTo(Corpus.of(text), output), "is also the input");
      assertRefused(() -> CorpusAccess.writingTo(Corpus.of(output), text), "is also the input");
    }
    assertRefused(() -> CorpusAccess.writingTo(Corpus.of(folder), folder), "is also the input");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAreFollowedButNotInCircles() throws IOException {
    create("in/a.txt", "elsewhere/b.txt");
    Path in = folder.resolve("in");
    Files.createSymbolicLink(in.resolve("loop"), in);
    Files.createSymbolicLink(in.resolve("more"), folder.resolve("elsewhere"));
    assertThat(paths(Corpus.of(in))).containsExactly("a.txt", "more/b.txt");
    Files.createSymbolicLink(in.resolve("two\nlines"), folder.resolve("gone"));
    assertThat(paths(Corpus.of(in))).containsExactly("a.txt", "more/b.txt");
    assertRefused(
        () -> CorpusAccess.files(Corpus.of(in).including("two*")), "two?lines (broken link)");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void namedPipesAreReadInTurn() throws Exception {
    Path first = folder.resolve("first");
    Path second = folder.resolve("second");
    assertThat(new ProcessBuilder("mkfifo", "" + first, "" + second).start().waitFor()).isZero();
    String more = "more than a pipe holds\n".repeat(20_000);
    CompletableFuture<Path> writer =
        CompletableFuture.supplyAsync(
            () -> {
              try {
                write(first, more);
                return write(second, compress("gz", raw("end")));
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    assertThat(read(Corpus.of(first, second))).isEqualTo(more + "end");
    assertThat(writer.get()).isEqualTo(second);
  }

  @Test
  void streamCanBeListedOftenButReadOnce() throws IOException {
    Corpus corpus = Corpus.of("standard input", trickle(raw("once"), 2));
    assertThat(TextFile.totalStoredSize(CorpusAccess.files(corpus))).isEqualTo(-1);
    assertThat(read(corpus.skippingInvalid())).isEqualTo("once");
    assertRefused(() -> read(corpus), "standard input can be read only once");
  }

  @Test
  void concatKeepsTheOrderAndEachPartsSettings() throws IOException {
    Corpus latin = Corpus.of(write(folder.resolve("a.txt"), raw("\u00E9")));
    Corpus all =
        Corpus.concat(
            List.of(
                Corpus.ofText("\uFEFF\u00E4"),
                latin.withEncoding(Charset.forName("ISO-8859-1")),
                latin.skippingInvalid()));
    assertThat(read(all)).isEqualTo("\u00E4\u00E9");
    assertRefused(() -> read(latin), "line 1");
  }

  @Test
  void progressRunsUpToTheStoredSize() throws IOException {
    byte[] text = raw("a line\n".repeat(50_000));
    write(folder.resolve("a.txt"), text);
    long packed = Files.size(write(folder.resolve("b.txt.gz"), compress("gz", text)));
    List<TextFile> files = CorpusAccess.files(Corpus.of(folder));
    assertThat(files).extracting(TextFile::size).containsExactly(350_000L, -1L);
    assertThat(TextFile.totalStoredSize(files)).isEqualTo(350_000 + packed);
    for (TextFile file : files) {
      Reader reader = file.open();
      assertThat(reader.read()).isEqualTo('a');
      assertThat(file.storedBytesRead()).isBetween(1L, 100_000L);
      read(reader);
      assertThat(file.storedBytesRead()).isEqualTo(file.storedSize());
    }
  }
}
