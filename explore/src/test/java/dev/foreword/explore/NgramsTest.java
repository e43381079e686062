package dev.foreword.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.Step;
import dev.foreword.explore.ngrams.Matrix;
import dev.foreword.explore.ngrams.Matrix.Documents;
import dev.foreword.explore.ngrams.MatrixSummary;
import dev.foreword.explore.ngrams.MatrixSummary.Shape;
import dev.foreword.explore.ngrams.Ngram;
import dev.foreword.explore.ngrams.NgramTable;
import dev.foreword.explore.ngrams.Ngrams;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NgramsTest {
  private static final Cleaning ENGLISH = Cleaning.of("en");

  /** Several chunks and shards, with a gap wherever the second commonest word was. */
  private static final String TEXT = Texts.random(2, 30_000, 3000).replaceAll("\\bme\\b", "7");

  @TempDir Path folder;

  private static List<Ngram> rows(Ngrams ngrams, String text) {
    List<Ngram> rows = new ArrayList<>();
    try (NgramTable table = ngrams.count(Texts.piped(text))) {
      table.forEach(rows::add);
    }
    return rows;
  }

  private static Map<String, Long> slowCounts(String text, int n) {
    Map<String, Long> counts = new HashMap<>();
    for (String line : text.lines().filter(line -> !line.isEmpty()).toList()) {
      List<String> words = List.of(line.split(" ", -1));
      for (int at = 0; at + n <= words.size(); at++) {
        if (!words.subList(at, at + n).contains("7")) {
          counts.merge(String.join(" ", words.subList(at, at + n)), 1L, Long::sum);
        }
      }
    }
    return counts;
  }

  private static List<Ngram> slowTable(String text, int n) {
    return slowCounts(text, n).entrySet().stream()
        .map(entry -> new Ngram(entry.getKey(), entry.getValue()))
        .sorted(Comparator.comparingLong(Ngram::count).reversed().thenComparing(Ngram::words))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void agreesWithAHashMapOnRandomText(int n) {
    assertThat(TEXT.indexOf(" 7 ")).isPositive();
    List<Ngram> expected = slowTable(TEXT, n);
    assertThat(rows(Ngrams.of(n).top(0).threads(3), TEXT)).isEqualTo(expected);
    assertThat(rows(Ngrams.of(n).top(300).threads(1), TEXT)).isEqualTo(expected.subList(0, 300));
  }

  @Test
  void aTableTooLongForMemoryIsStillWholeAndInOrder() {
    String text = Texts.random(3, 240_000, 200_000);
    long sum = 0;
    long rows = 0;
    Ngram previous = new Ngram("", Long.MAX_VALUE);
    try (NgramTable table = Ngrams.of(3).top(0).threads(1).count(Corpus.ofText(text))) {
      for (Ngram row : table) {
        boolean tieInOrder =
            row.count() == previous.count() && row.words().compareTo(previous.words()) > 0;
        assertThat(row.count() < previous.count() || tieInOrder).isTrue();
        previous = row;
        sum += row.count();
        rows++;
      }
      assertThat(rows).isEqualTo(table.different()).isGreaterThan(1 << 20);
    }
    assertThat(sum)
        .isEqualTo(
            text.lines().mapToLong(line -> Math.max(0, line.split(" ", -1).length - 2)).sum());
  }

  @Test
  void noNgramCrossesAGapOrASentence() {
    String text = "Rain fell, softly. That shit printer\nCats nap";
    assertThat(rows(Ngrams.of(2), text))
        .extracting(Ngram::words)
        .containsExactly("cats nap", "fell softly", "rain fell");
    assertThat(rows(Ngrams.of(2).cleaning(ENGLISH.joiningGaps()), text))
        .extracting(Ngram::words)
        .containsExactly("cats nap", "fell softly", "rain fell", "that printer");
  }

  @Test
  void spellingsThatCleanAlikeCountAsOne() {
    assertThat(rows(Ngrams.of(1).cleaning(ENGLISH.with(Step.STEM)), "Runs running RUN"))
        .containsExactly(new Ngram("run", 3));
  }

  @Test
  void textWithNoWordsIsRefused() {
    assertThatThrownBy(() -> rows(Ngrams.of(1), "\n"))
        .hasMessageStartingWith("There are no words in standard input,");
    assertThatThrownBy(() -> rows(Ngrams.of(1), "42 !")).hasMessageContaining("after cleaning");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void theSavedMatrixHoldsEachLinesCounts(int n) throws IOException {
    String longLine = TEXT.replaceAll("\n+", " ").strip();
    List<String> lines = (TEXT + longLine + "\n\n").lines().toList();
    Path file = folder.resolve("dtm.mtx");
    Ngrams.of(n)
        .matrix(Texts.piped(TEXT + longLine + "\n\n"), Matrix.of(Documents.LINES).savedAs(file));
    List<String> terms = Files.readAllLines(folder.resolve("dtm.terms.txt"));
    List<String> cells = Files.readAllLines(file);
    assertThat(cells.get(0)).isEqualTo("%%MatrixMarket matrix coordinate integer general");
    assertThat(cells.get(1))
        .isEqualTo(lines.size() + " " + terms.size() + " " + (cells.size() - 2));
    List<Map<String, Long>> saved = new ArrayList<>();
    lines.forEach(line -> saved.add(new HashMap<>()));
    for (String cell : cells.subList(2, cells.size())) {
      String[] fields = cell.split(" ", -1);
      saved
          .get(Integer.parseInt(fields[0]) - 1)
          .put(terms.get(Integer.parseInt(fields[1]) - 1), Long.parseLong(fields[2]));
    }
    assertThat(saved).isEqualTo(lines.stream().map(line -> slowCounts(line, n)).toList());
  }

  @Test
  void aTermStaysOnlyIfLessSparseThanTheLimit() {
    Path file = folder.resolve("dtm");
    Matrix settings = Matrix.of(Documents.LINES).withoutSparseTerms(0.5).savedAs(file);
    MatrixSummary summary =
        Ngrams.of(1).matrix(Corpus.ofText("owl owl owl owl cat\nowl cat\n\ncat dog"), settings);
    assertThat(summary.whole()).isEqualTo(new Shape(4, 3, 6));
    assertThat(summary.whole().sparsity()).isEqualTo(0.5);
    assertThat(summary.kept()).isEqualTo(new Shape(4, 1, 3));
    assertThat(folder.resolve("dtm.terms.txt")).hasContent("cat");
    assertThat(file).content().endsWith("\n4 1 3\n1 1 1\n2 1 1\n4 1 1\n");
  }

  @Test
  void aListBesideTheMatrixNeverReplacesSomeonesText() throws IOException {
    Path notes = Files.writeString(folder.resolve("dtm.terms.txt"), "my terms");
    Matrix matrix = Matrix.of(Documents.LINES).savedAs(folder.resolve("dtm.mtx"));

    assertThatThrownBy(() -> Ngrams.of(1).matrix(Corpus.ofText("owl cat"), matrix))
        .hasMessageContaining("Will not replace");
    assertThat(notes).hasContent("my terms");
  }

  @Test
  void filesAsDocumentsIncludeEmptyOnesButNoEarlierMatrix() throws IOException {
    Texts.write(folder.resolve("a.txt"), "");
    Texts.write(folder.resolve("b.txt"), "owl cat\nowl");
    Texts.write(folder.resolve("c.txt"), "");
    Path file = folder.resolve("dtm.mtx");
    for (int run = 0; run < 2; run++) {
      Ngrams.of(1).matrix(Corpus.of(folder), Matrix.of(Documents.FILES).savedAs(file));
      assertThat(file).content().endsWith("\n3 2 2\n2 1 2\n2 2 1\n");
    }
    assertThat(Files.readAllLines(folder.resolve("dtm.documents.txt")).get(1)).endsWith("b.txt");
  }
}
