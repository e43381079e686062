package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static dev.foreword.app.Outcome.piping;
import static java.nio.file.Files.readAllLines;
import static java.nio.file.Files.writeString;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExploringCommandsTest {
  private static final String TEXT = "owls hunt mice\nowls hunt\n";

  @TempDir Path folder;

  @Test
  void statsPrintsFilesAndTotal() {
    String figures =
        "\"bytes\":25,\"lines\":2,\"words\":5,\"characters\":23,\"longestLine\":14,"
            + "\"meanLine\":11.50,\"sdLine\":3.54}";
    assertThat(piping(TEXT, "stats", "-", "--format", "json").result())
        .isEqualTo(
            "{\"files\":[{\"name\":\"standard input\",%s],\"total\":{\"name\":\"total\",%s}\n",
            figures, figures);
    assertThat(piping(TEXT, "stats", "-", "--format", "tsv").result())
        .endsWith("\ntotal\t25\t2\t5\t23\t14\t11.50\t3.54\n");
  }

  @Test
  void standardInputIsNamedOnlyOnce() {
    assertThat(piping(TEXT, "stats", "-", "-").error(1)).contains("only once");
  }

  @Test
  void samplePrintsEachPartBesideItsSource() throws IOException {
    String table =
        piping("a\n".repeat(50), "sample", "-", "--lines", 10, "--split", "80%", "-o", folder)
            .result();
    assertThat(table.replaceAll(" +", " "))
        .contains("\nsource total 100 50 ", "\ntrain total 16 8 ", "\ntest total 4 2 ");
    assertThat(readAllLines(folder.resolve("test/stdin.txt"))).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sample --rate 0", "sample --rate 10", "sample --rate NaN", "sample --split 1",
        "sample --rate 0.5 --lines 2", "ngrams -n 6", "ngrams --top -1", "ngrams --sparse 2",
        "explore --documents pages", "explore --min-length 0"
      })
  void badValuesAreWrongUsage(String arguments) {
    Object[] words = (arguments + " - -o").split(" ", -1);
    Object[] all = Arrays.copyOf(words, words.length + 1, Object[].class);
    all[words.length] = folder.resolve("out");
    assertThat(piping(TEXT, all).error(2)).contains(words[1].toString());
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void ngramsPrintsOrSavesATable() throws IOException {
    assertThat(piping(TEXT, "ngrams", "-", "-n", 2, "--format", "tsv").result())
        .isEqualTo("words\tcount\nowls hunt\t2\nhunt mice\t1\n");
    writeString(folder.resolve("a.txt"), "=1+1 =1+1 owls");
    Path table = folder.resolve("words.csv");
    for (int run = 0; run < 2; run++) {
      foreword("ngrams", folder, "--pretokenized", "--top", 0, "--format", "csv", "-o", table)
          .result();
      assertThat(table).hasContent("words,count\n'=1+1,2\nowls,1\n");
    }
  }

  @Test
  void aTableIsSavedInTheFormatOfItsName() {
    Path table = folder.resolve("Words.CSV");
    piping("=1+1", "ngrams", "-", "--pretokenized", "-o", table).result();
    assertThat(table).hasContent("words,count\n'=1+1,1");
    piping("owls", "ngrams", "-", "--format", "tsv", "-o", table).result();
    assertThat(table).hasContent("words\tcount\nowls\t1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"table", "tsv", "csv", "json"})
  void aTableReplacesAnEarlierOne(String format) {
    Path table = folder.resolve("out");
    piping(TEXT, "ngrams", "-", "--format", format, "-o", table, "--sparse", 0.5).result();
    piping(TEXT, "ngrams", "-", "--format", format, "-o", table, "-n", 5).result();
    piping(TEXT, "ngrams", "-", "--format", format, "-o", table).result();
    piping("bats", "ngrams", "-", "--format", format, "-o", table).result();
    assertThat(table).content().contains("bats");
  }

  @Test
  void noTableReplacesSomeonesText() throws IOException {
    Path mine = writeString(folder.resolve("coverage.csv"), "words count for much");
    Path report = folder.resolve("report.html");
    for (Outcome outcome :
        new Outcome[] {
          piping(TEXT, "ngrams", "-o", mine, "-"),
          piping(TEXT, "ngrams", "--matrix", mine, "-"),
          piping(TEXT, "explore", "-", "-o", report, "--matrix", mine),
          piping(TEXT, "explore", "-", "-o", report, "--tables", folder)
        }) {
      assertThat(outcome.error(1)).contains("Will not replace " + mine);
    }
    assertThat(mine).hasContent("words count for much");
    assertThat(folder.toFile().list()).containsExactly("coverage.csv");
  }

  @Test
  void ngramsDescribesAndSavesAMatrix() {
    Path matrix = folder.resolve("dtm.mtx");
    assertThat(
            piping(TEXT, "ngrams", "-", "--sparse", 0.5, "--matrix", matrix, "--format", "csv")
                .result())
        .endsWith("\nwhole,2,3,5,16.6667\nwithout sparse terms,2,2,4,0.0000\n");
    assertThat(folder.resolve("dtm.terms.txt")).hasContent("hunt\nowls");
  }

  @Test
  void exploreWritesTheReportAndItsTablesAgainAndAgain() throws IOException {
    writeString(folder.resolve("=1+1.txt"), TEXT);
    Path report = folder.resolve("jo's report.html");
    for (int run = 0; run < 2; run++) {
      Outcome outcome = foreword("explore", folder, "-o", report, "--tables", folder.resolve("t"));
      assertThat(outcome.succeeded().err()).startsWith("Wrote " + report);
      assertThat(readAllLines(folder.resolve("t/statistics.csv")))
          .hasSize(3)
          .anyMatch(row -> row.startsWith("'=1+1.txt,25,"));
    }
    assertThat(readAllLines(folder.resolve("t/coverage.csv")))
        .startsWith("words,percent", "1,40.0000")
        .contains("10,100.0000", "5000,100.0000");
    assertThat(report).content().contains("<code>foreword explore ", "jo'\\''s report.html'");
  }

  @Test
  void aDictionaryIsAListOrAModel() throws IOException {
    Path list = writeString(folder.resolve("words.dic"), "2\nOwls/S\nhunt\n");
    for (Path dictionary : new Path[] {list, Outcome.trained(folder, "owls hunt")}) {
      Path report = folder.resolve("report.html");
      piping(TEXT, "explore", "-", "-o", report, "--dictionary", dictionary, "--tables", folder)
          .succeeded();
      assertThat(folder.resolve("outside-dictionary.csv")).hasContent("word,count\nmice,1");
    }
  }

  @Test
  void aBadOutputIsRefusedAndNothingIsWritten() throws IOException {
    Path list = writeString(folder.resolve("stop.txt"), "owls");
    Path report = folder.resolve("report.html");
    assertThat(piping(TEXT, "explore", "-", "-o", report, "--tables", list).error(1))
        .contains("it is a file");
    assertThat(piping(TEXT, "explore", "-", "-o", report, "--matrix", report).error(1))
        .contains("Two outputs");
    assertThat(piping(TEXT, "ngrams", "-", "--stop-words", list, "-o", list).error(1))
        .contains("is also the input");
    assertThat(piping("", "explore", "-", "-o", report, "--tables", folder.resolve("t")).error(1))
        .contains("no words");
    assertThat(folder.toFile().list()).containsExactly("stop.txt");
    assertThat(list).hasContent("owls");
  }
}
