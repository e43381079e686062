package dev.foreword.explore;

import static dev.foreword.explore.Texts.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.Step;
import dev.foreword.explore.ngrams.Matrix;
import dev.foreword.explore.ngrams.MatrixSummary;
import dev.foreword.explore.ngrams.Ngram;
import dev.foreword.explore.ngrams.NgramTable;
import dev.foreword.explore.ngrams.Ngrams;
import dev.foreword.explore.report.Analysis;
import dev.foreword.explore.report.Dictionary;
import dev.foreword.explore.report.Explorer;
import dev.foreword.explore.report.Topic;
import dev.foreword.explore.sample.Sampler;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplorerTest {
  private static final Explorer EXPLORER = Explorer.create();
  private static final String OWLS =
      "The owls hunt. The owls hunt mice!\nThe owls hunt very late.\nThe qzx of Москва\n";

  @TempDir Path folder;

  private static Analysis of(Explorer explorer, String text) {
    return explorer.analyse(Texts.piped(text));
  }

  private static List<String> rows(Analysis analysis, Topic topic) {
    return analysis.rows(topic).stream()
        .map(row -> row.stream().map(String::valueOf).collect(Collectors.joining("|")))
        .toList();
  }

  @Test
  void findingsStateTheFigures() {
    assertThat(of(EXPLORER, OWLS).findings())
        .contains(
            "The corpus has 16 words on 3 lines, in one file of 84 bytes.",
            "Cleaning removed 15.8% of the tokens, mostly punctuation (3).",
            "The cleaned text has 16 words, from a vocabulary of 9. It takes 3 words to cover half"
                + " of it, and 8 to cover 90%.",
            "Of the different words, 66.7% occur only once, as do 100% of the different 4-grams.");
  }

  @Test
  void tablesHoldWhatACountOnPaperGives() {
    Analysis analysis = of(EXPLORER, OWLS);
    assertThat(rows(analysis, Topic.COVERAGE))
        .contains("1|25.0000", "2|43.7500", "10|100.0000", "50|100.0000", "5000|100.0000");
    assertThat(rows(analysis, Topic.ONCE))
        .containsExactly(
            "1|16|9|6|66.6667", "2|12|8|6|75.0000", "3|8|6|5|83.3333", "4|4|4|4|100.0000");
    assertThat(rows(analysis, Topic.TOP_NGRAMS)).contains("all files|3|the owls hunt|3|37.5000");
    assertThat(rows(of(EXPLORER, OWLS.replace(". ", ".\n")), Topic.COLLOCATIONS))
        .containsExactly("owls hunt|3|2.42|1.0000", "the owls|3|2.00|0.8281");
    assertThat(rows(analysis, Topic.MATRIX)).startsWith("1|3|9|13|51.8519");
    assertThat(rows(analysis, Topic.GROWTH)).anyMatch(row -> row.startsWith("7|4|"));
    assertThat(rows(analysis, Topic.SCRIPTS)).endsWith("Cyrillic|1|6.2500|1|москва");
    assertThat(rows(analysis, Topic.OUTSIDE_DICTIONARY)).containsExactly("qzx|1", "москва|1");
  }

  @Test
  void bothCloudsAreTheSameWhetherOrNotStopWordsAreRemoved() {
    Cleaning stems = Cleaning.of("en").with(Step.STEM).minLength(3);
    for (Cleaning cleaning : List.of(stems, stems.with(Step.STOP_WORDS))) {
      Analysis analysis = of(EXPLORER.cleaning(cleaning), OWLS);
      assertThat(rows(analysis, Topic.CLOUD_WITH_STOP_WORDS))
          .containsExactly(
              "the|4", "hunt|3", "owl|3", "late|1", "mice|1", "qzx|1", "veri|1", "москва|1");
      assertThat(rows(analysis, Topic.CLOUD_WITHOUT_STOP_WORDS))
          .containsExactly("hunt|3", "owl|3", "late|1", "mice|1", "qzx|1", "москва|1");
    }
  }

  static Stream<Cleaning> cleanings() {
    Cleaning usual = Cleaning.of("en");
    return Stream.of(
        usual,
        usual.joiningGaps(),
        usual.without(Step.CASE, Step.PUNCTUATION),
        usual.with(Step.STEM).minLength(3),
        usual.with(Step.STEM, Step.ASCII).joiningGaps());
  }

  /** "Owned" and "thé" are no stop words, though they are cleaned to the same term as one. */
  @ParameterizedTest
  @MethodSource("cleanings")
  void oneReportHasTheNgramsThatEachWayOfCleaningGives(Cleaning keeping) throws IOException {
    String text = Texts.random(4, 12_000, 200).replace(" le ", " the ").replace(" me ", " of a ");
    String prose = "The owls owned their own thé, of all the 42 cups of tea.\n".repeat(900);
    Path first = write(folder.resolve("a.txt"), text + prose);
    write(folder.resolve("b.txt"), "Cups of tea. It is so");
    Cleaning removing = keeping.with(Step.STOP_WORDS);
    for (Cleaning cleaning : List.of(keeping, removing)) {
      Analysis analysis = EXPLORER.cleaning(cleaning).analyse(Corpus.of(folder));
      for (int n = 1; n <= 4; n++) {
        assertThat(top(analysis, Topic.TOP_NGRAMS_WITH_STOP_WORDS, "a.txt", n))
            .isEqualTo(counted(keeping, first, n));
        assertThat(top(analysis, Topic.TOP_NGRAMS_WITHOUT_STOP_WORDS, "a.txt", n))
            .isEqualTo(counted(removing, first, n));
        assertThat(top(analysis, Topic.TOP_NGRAMS, Analysis.ALL_FILES, n))
            .isEqualTo(counted(cleaning, folder, n));
      }
      MatrixSummary.Shape matrix =
          Ngrams.of(1)
              .cleaning(cleaning)
              .matrix(Corpus.of(folder), Matrix.of(Matrix.Documents.LINES))
              .whole();
      assertThat(rows(analysis, Topic.MATRIX).get(0))
          .startsWith(
              "1|%s|%s|%s|".formatted(matrix.documents(), matrix.terms(), matrix.entries()));
    }
  }

  private static List<Ngram> top(Analysis analysis, Topic topic, String file, int n) {
    return analysis.rows(topic).stream()
        .filter(row -> row.get(0).equals(file) && row.get(1).equals(n))
        .map(row -> new Ngram((String) row.get(2), (Long) row.get(3)))
        .toList();
  }

  private static List<Ngram> counted(Cleaning cleaning, Path text, int n) {
    try (NgramTable table = Ngrams.of(n).cleaning(cleaning).count(Corpus.of(text))) {
      return StreamSupport.stream(table.spliterator(), false).toList();
    }
  }

  @Test
  void textOfStopWordsAloneHasNoNgramsWithoutThem() {
    Analysis analysis = of(EXPLORER, "It is so.");
    assertThat(rows(analysis, Topic.TOP_NGRAMS)).contains("all files|3|it is so|1|100.0000");
    assertThat(analysis.rows(Topic.TOP_NGRAMS_WITHOUT_STOP_WORDS)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {27, 50_000})
  void oneLineThatRepeatsAPairMakesNoCollocationAndNoDistinctiveWord(int repeats)
      throws IOException {
    String spread = "barn owl\n".repeat(8);
    write(
        folder.resolve("a.txt"), Texts.random(1, 300, 50) + spread + "buy pills ".repeat(repeats));
    write(folder.resolve("b.txt"), Texts.random(2, 30_000, 50));
    Analysis analysis = EXPLORER.analyse(Corpus.of(folder));
    assertThat(rows(analysis, Topic.COLLOCATIONS).get(0)).startsWith("barn owl|8|");
    assertThat(rows(analysis, Topic.COLLOCATIONS)).noneMatch(row -> row.contains("pills"));
    assertThat(rows(analysis, Topic.DISTINCTIVE))
        .anyMatch(row -> row.startsWith("a.txt|owl|8|"))
        .noneMatch(row -> row.contains("pills"));
    assertThat(top(analysis, Topic.TOP_NGRAMS, "a.txt", 2))
        .contains(new Ngram("buy pills", repeats));
  }

  @Test
  void repeatsDoNotLiftAPairThatIsInOtherLinesToo() {
    String text =
        Texts.random(1, 300, 50)
            + "barn owl\n".repeat(8)
            + "barn\nowl\n".repeat(4)
            + "good luck\ngood\ngood\nluck\nluck\n".repeat(3)
            + "good luck ".repeat(27);
    List<String> pairs = rows(of(EXPLORER, text), Topic.COLLOCATIONS);
    assertThat(pairs.get(0)).startsWith("barn owl|8|");
    assertThat(pairs.get(1)).startsWith("good luck|30|");
  }

  @Test
  void aTextOfOneLongLineStillHasCollocations() {
    String line = (Texts.random(1, 100, 50).replace('\n', ' ') + " barn owl ").repeat(5);
    assertThat(rows(of(EXPLORER, line), Topic.COLLOCATIONS).get(0)).startsWith("barn owl|5|");
  }

  @Test
  void theDictionaryJudgesWordsAsTheyWereWritten() {
    Explorer explorer =
        EXPLORER
            .cleaning(Cleaning.of("de").with(Step.STEM, Step.ASCII))
            .dictionary(Dictionary.of("mine", List.of("Häuser", "blau", "grün")));
    assertThat(rows(of(explorer, "HÄUSER blau-grün blau-rot"), Topic.OUTSIDE_DICTIONARY))
        .containsExactly("blau-rot|1");
    assertThat(of(EXPLORER.cleaning(Cleaning.of("de")), "Häuser").rows(Topic.DICTIONARY)).isEmpty();
  }

  @Test
  void zipfTextHasASlopeNearMinusOne() {
    List<List<Object>> ranks = of(EXPLORER, Texts.random(5, 20_000, 2000)).rows(Topic.ZIPF);
    List<Object> last = ranks.get(ranks.size() - 1);
    double fall =
        ((Number) last.get(3)).doubleValue() / ((Number) ranks.get(0).get(3)).doubleValue();
    assertThat(Math.log(fall) / Math.log((Long) last.get(0))).isBetween(-1.1, -0.9);
  }

  @Test
  void eachFileHasItsOwnCounts() throws IOException {
    write(folder.resolve("a.txt"), "the owls hunt\n".repeat(10));
    write(folder.resolve("b.txt"), "");
    write(folder.resolve("c.txt"), "the cats nap\n".repeat(10));
    Analysis analysis = EXPLORER.analyse(Corpus.of(folder));
    assertThat(rows(analysis, Topic.STATISTICS)).contains("b.txt|0|0|0|0|0|0.00|0.00");
    assertThat(rows(analysis, Topic.TOP_NGRAMS).stream().filter(row -> row.contains("|3|")))
        .containsExactly(
            "all files|3|the cats nap|10|50.0000",
            "all files|3|the owls hunt|10|50.0000",
            "a.txt|3|the owls hunt|10|100.0000",
            "c.txt|3|the cats nap|10|100.0000");
    assertThat(rows(analysis, Topic.DISTINCTIVE))
        .hasSize(4)
        .startsWith("a.txt|hunt|10|333333.3|0.0|15.9");
  }

  @Test
  void aFileHasTheTopThatItHasAloneWhetherItIsLargeOrSmall() throws IOException {
    List<Path> files =
        List.of(
            write(folder.resolve("large.txt"), Texts.random(1, 30_000, 300)),
            write(folder.resolve("other.txt"), Texts.random(2, 20_000, 3000)),
            write(folder.resolve("small.txt"), Texts.random(3, 100, 3000)));
    List<String> together = rows(EXPLORER.analyse(Corpus.of(folder)), Topic.TOP_NGRAMS);
    for (Path file : files) {
      String name = file.getFileName().toString();
      List<String> alone = rows(EXPLORER.analyse(Corpus.of(file)), Topic.TOP_NGRAMS);
      assertThat(together.stream().filter(row -> row.startsWith(name)))
          .hasSize(100)
          .isEqualTo(alone.stream().map(row -> row.replace(Analysis.ALL_FILES, name)).toList());
    }
  }

  @Test
  void theHistogramHoldsEveryLine() {
    Analysis analysis = of(EXPLORER, Texts.random(6, 2000, 100) + "owl ".repeat(5000));
    List<List<Object>> bins = analysis.rows(Topic.LINE_LENGTHS);
    assertThat(bins.stream().mapToLong(bin -> (Long) bin.get(3)).sum()).isEqualTo(2001);
    assertThat(bins).hasSizeLessThan(52).last().asString().contains("20000");
  }

  @Test
  void aSampleIsTheOneThatTheSamplerSaves() throws IOException {
    String text = Texts.random(7, 5000, 500);
    Sampler.atRate(0.2).seed(3).write(Texts.piped(text), folder);
    Analysis sampled = of(EXPLORER.sample(0.2, 3), text);
    assertThat(sampled.rows(Topic.TOP_NGRAMS))
        .isEqualTo(EXPLORER.analyse(Corpus.of(folder)).rows(Topic.TOP_NGRAMS));
    long lines = Files.readAllLines(folder.resolve("stdin.txt")).size();
    assertThat(rows(sampled, Topic.SAMPLE).get(0)).startsWith("stdin.txt|5000|" + lines + "|");
  }

  @Test
  void theReportIsTheSameForAnyThreadsAndIsNotReadAsText() throws IOException {
    write(folder.resolve("a.txt"), Texts.random(8, 30_000, 3000));
    write(folder.resolve("b.txt"), Texts.random(9, 3000, 300));
    EXPLORER.threads(1).write(Corpus.of(folder), folder.resolve("one.html"));
    EXPLORER.threads(4).write(Corpus.of(folder), folder.resolve("four.html"));
    assertThat(folder.resolve("four.html")).hasSameBinaryContentAs(folder.resolve("one.html"));
  }

  @Test
  void badInputOrOutputLeavesEverythingAsItWas() throws IOException {
    Path notes = write(folder.resolve("notes.html"), "mine");
    assertThatThrownBy(() -> EXPLORER.write(Texts.piped(OWLS), notes))
        .hasMessageContaining("Will not replace");
    assertThatThrownBy(() -> EXPLORER.write(Texts.piped(" \n"), folder.resolve("report.html")))
        .hasMessageContaining("no words");
    assertThat(folder.toFile().list()).containsExactly("notes.html");
    assertThat(notes).hasContent("mine");
  }
}
