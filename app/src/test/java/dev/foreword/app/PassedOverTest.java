package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.Compression;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Which files of a folder are read, and what is said of the others. */
class PassedOverTest {
  @TempDir Path folder;
  private Path texts;
  private Path text;

  @BeforeEach
  void writeText() throws IOException {
    texts = folder.resolve("texts");
    text =
        write(
            "a.txt",
            IntStream.range(0, 200)
                .mapToObj(
                    n ->
                        "Owls hunt mice"
                            + " and voles".repeat(n % 9)
                            + " too".repeat(n % 7)
                            + ".\n")
                .collect(joining()));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void eachFileIsReadOnce() throws IOException {
    Path inner = write("inner/b.txt", "Cats nap.");
    Files.createLink(texts.resolve("hard.txt"), text);
    Files.createSymbolicLink(texts.resolve("soft.txt"), text);
    Files.createSymbolicLink(texts.resolve("gone.txt"), folder.resolve("absent"));
    Path zip = zipped();

    assertThat(read(texts, text, inner.getParent())).containsExactly("a.txt", "inner/b.txt");
    assertThat(read(zip, zip)).isEqualTo(read(zip));
    assertThat(foreword("stats", texts).succeeded().err())
        .isEqualTo(
            "Passed over %1$s/hard.txt, %1$s/soft.txt (already read); %1$s/gone.txt (broken link).\n"
                .formatted(texts));
    assertThat(foreword("stats", texts.resolve("gone.txt")).error(1)).contains("no such file");
  }

  @Test
  void backupsAndHadoopsFilesArePassedOverUnlessNamed() throws IOException {
    for (String name :
        List.of(
            "a.txt~",
            "#a.txt#",
            "a.BAK",
            "a.txt.orig",
            "b.txt.orig",
            "_posts/c.txt",
            "job/_SUCCESS",
            "job/_logs/d",
            "job/_temporary/0/part-1",
            "job/part-0")) {
      write(name, "Cats nap.");
    }
    List<String> own = List.of("_posts/c.txt", "a.txt", "b.txt.orig", "job/part-0");
    Path backup = texts.resolve("a.txt~");

    assertThat(read(texts)).isEqualTo(own);
    assertThat(read(zipped())).isEqualTo(own);
    assertThat(read(texts, backup)).contains("a.txt~");
    assertThat(foreword("stats", texts).succeeded().err())
        .hasLineCount(1)
        .contains("and 1 more (backup)", "_temporary (left by Hadoop or Spark)");
    assertThat(foreword("stats", texts, backup).succeeded().err()).doesNotContain("more");
    assertThat(foreword("stats", texts, "--include", "*~").error(1)).contains("a.txt~ (backup)");
  }

  @Test
  void ownOutputsArePassedOverAlsoWhenCompressedOrZipped() throws IOException {
    Path model = texts.resolve("model");
    foreword("train", text, "-o", model).succeeded();
    foreword("export", "-m", model, "-o", texts.resolve("exported.txt")).succeeded();
    for (String format : List.of("table", "tsv", "csv", "json")) {
      for (List<?> command :
          List.of(
              List.of("ngrams", "-n", 2),
              List.of("ngrams", "--sparse", 0.9),
              List.of("stats"),
              List.of("sample", "-o", texts.resolve("small"), "--rate", 0.5),
              List.of("evaluate", "-m", model),
              List.of("tune", "-o", model))) {
        Object[] args =
            Stream.concat(command.stream(), Stream.of(text, "--format", format)).toArray();
        write(format + command.get(0) + command.size(), foreword(args).succeeded().out());
      }
    }
    foreword("ngrams", text, "--matrix", texts.resolve("dtm.mtx"), "--documents", "files")
        .succeeded();
    foreword("ngrams", text, "--matrix", texts.resolve("counts")).succeeded();
    foreword("explore", text, "-o", texts.resolve("r"), "--tables", texts, "--sample", 0.5)
        .succeeded();
    foreword("sample", text, "--split", 0.9, "-o", texts).succeeded();

    assertThat(read(texts)).containsExactly("a.txt");
    assertThat(read(zipped())).containsExactly("a.txt");
    for (Path file : files()) {
      if (!file.getFileName().toString().startsWith(".")) {
        Files.write(Path.of(file + ".gz"), Compression.GZIP.pack(Files.readAllBytes(file)));
        Files.delete(file);
      }
    }
    assertThat(read(texts)).containsExactly("a.txt");
    assertThat(foreword("train", texts, "-o", folder.resolve("m")).succeeded().err())
        .containsOnlyOnce("Passed over")
        .contains("more (model, table or other output)", "(sample)");
  }

  @Test
  void textThatResemblesAnOutputIsRead() throws IOException {
    foreword("ngrams", text, "--matrix", texts.resolve("dtm.mtx")).succeeded();
    write("dtm.documents.txt", "My own notes.\n");
    write("legal.terms.txt", "You agree.\n");
    write("notes.txt", "A file starts so:\n\\data\\\nngram 1=5\n");
    write("novel.txt", "word count\nOn Monday I wrote 500 words.\n");
    write("poem.txt", "words count\nand so do deeds\n");
    write("reviews.csv", "word,count,review\nowl,2,a fine bird\n");

    assertThat(read(texts))
        .containsExactly(
            "a.txt",
            "dtm.documents.txt",
            "legal.terms.txt",
            "notes.txt",
            "novel.txt",
            "poem.txt",
            "reviews.csv");
  }

  @Test
  void samplesAreReadWhenAskedForOrAddedTo() throws IOException {
    Path parts = texts.resolve("samples/parts");
    foreword("sample", text, "--split", 0.9, "-o", parts).succeeded();
    write("samples/parts/README", "How these were made.");
    foreword("sample", text, "--rate", 1, "-o", texts.resolve("more/whole")).succeeded();

    assertThat(read(parts)).containsExactly("README", "test/a.txt", "train/a.txt");
    assertThat(read(parts.resolve("train"))).containsExactly("a.txt");
    assertThat(read(texts.resolve("more"))).containsExactly("whole/a.txt");
    assertThat(read(texts, parts.resolve("test/a.txt"))).hasSize(3);
    Files.writeString(parts.resolve("train/a.txt"), "My own line.\n", APPEND);
    assertThat(read(texts)).contains("samples/parts/train/a.txt").hasSize(3);
  }

  @Test
  void aSourceIsNotTakenForItsWholeSample() throws IOException {
    Path source = write("inner/b.txt", "Cats nap.\n");
    foreword("sample", source, "--rate", 1, "-o", texts).succeeded();

    assertThat(read(texts)).containsExactly("a.txt", "inner/b.txt");
  }

  @Test
  void aNamedArpaFilePointsToImport() throws IOException {
    Path model = folder.resolve("model");
    String arpa = "\n\\data\\\nngram 1=2\n\n\\1-grams:\n-0.3\towl\n-0.3\t</s>\n\n\\end\\\n";
    Path file = write("lm/other.txt", arpa);

    assertThat(foreword("train", file, "-o", model).error(1)).contains("ARPA", "'import'");
    assertThat(Outcome.piping(arpa, "stats", "-").error(1)).contains("ARPA", "'import'");
    foreword("import", file.getParent(), "-o", model).succeeded();
  }

  private Path write(String name, String content) throws IOException {
    Files.createDirectories(texts.resolve(name).getParent());
    return Files.writeString(texts.resolve(name), content, UTF_8);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> all = Files.walk(texts)) {
      return all.filter(Files::isRegularFile).toList();
    }
  }

  private Path zipped() throws IOException {
    Path zip = folder.resolve("texts.zip");
    try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (Path file : files()) {
        out.putNextEntry(new ZipEntry(texts.relativize(file).toString()));
        Files.copy(file, out);
      }
    }
    return zip;
  }

  private static List<String> read(Path... inputs) {
    return CorpusAccess.files(Corpus.of(inputs)).stream()
        .map(TextFile::relativePath)
        .map(path -> path.toString().replace('\\', '/'))
        .toList();
  }
}
