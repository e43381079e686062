package dev.foreword.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.foreword.ForewordException;
import dev.foreword.model.Smoothing;
import dev.foreword.predict.Predictor;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class EvaluatorTest {
  private static final Evaluator EVALUATOR = Evaluator.create();

  @TempDir Path folder;
  private int models;

  private Predictor predictor(Trainer trainer, String text) {
    return Predictor.of(Texts.model(trainer, text, folder.resolve(models++ + ".fwm")));
  }

  /** Its only suggestion is the word, exactly as it is given. */
  private Predictor alwaysSuggesting(String word) {
    return predictor(Trainer.create().text(TextSettings.of("en").pretokenized()), word);
  }

  private static Measures total(Predictor predictor, String text) {
    return EVALUATOR.evaluate(Corpus.ofText(text), predictor).total();
  }

  static Stream<Arguments> answers() {
    return Stream.of(
        Arguments.of("cat", "\"(Cat),\" __cat__ cat's cats 7 --", 4, 2),
        Arguments.of("isn't", "ISN’T isn‘t 'isn't'", 3, 2),
        Arguments.of("a", "a\u00A0a\u001Ca\u0085a\u2028a\u3000a\u000Ba", 7, 7),
        Arguments.of("a", "a\u200Ba a\u0001a a\u180Ea a\0 \uFEFFa", 5, 2),
        Arguments.of("a", "a½ Ⅷa a² a😀 ½ Ⅷ ٣", 4, 1),
        Arguments.of("naïve", "nai\u0308ve NAÏVE naive", 3, 2),
        Arguments.of("cafe", "cafe\u0301 café", 2, 1),
        Arguments.of("οδος", "ΟΔΟΣ οδοσ", 2, 1),
        Arguments.of("ας-α", "ΑΣ-Α", 1, 1),
        Arguments.of("α1σ", "Α1Σ", 1, 1),
        Arguments.of("ασ.α", "ΑΣ.Α", 1, 1),
        Arguments.of("i\u0307z", "İz iz IZ", 3, 1),
        Arguments.of("straße", "STRASSE Straße", 2, 1),
        Arguments.of("\uD801\uDC28", "(\uD801\uDC00)", 1, 1));
  }

  @ParameterizedTest
  @MethodSource("answers")
  void findsAndComparesWordsByTheStatedRules(String word, String text, int positions, int hits) {
    Measures total = total(alwaysSuggesting(word), text);

    assertThat(total.positions()).isEqualTo(positions);
    assertThat(total.top1().value()).isEqualTo(100.0 * hits / positions);
  }

  @Test
  void agreesWithAskingAtEachWordInTurn() {
    Predictor predictor = predictor(Trainer.create(), Texts.lines(1, 2000));
    String longLine = Texts.lines(3, 1500).replace('\n', ' ') + "\n";
    String glued = "wk\u0001".repeat(30_000) + " wl\n";
    String text = Texts.lines(2, 800) + longLine + glued + Texts.lines(4, 50);
    int positions = 0;
    int top1 = 0;
    int top3 = 0;
    for (String line : text.lines().toList()) {
      for (Matcher run = Pattern.compile("\\S+").matcher(line); run.find(); ) {
        String word = run.group().replaceAll("^\\W+|\\W+$", "").toLowerCase(Locale.ROOT);
        if (word.chars().anyMatch(Character::isLetter)) {
          int rank =
              predictor.next(line.substring(0, run.start()), 3).stream()
                  .map(each -> each.word().toLowerCase(Locale.ROOT))
                  .toList()
                  .indexOf(word);
          positions++;
          top1 += rank == 0 ? 1 : 0;
          top3 += rank >= 0 ? 1 : 0;
        }
      }
    }
    TextScore score = Scorer.of(predictor.model()).score(text);

    Measures total = total(predictor, text);

    assertThat(total.lines()).isEqualTo(852);
    assertThat(total.positions()).isEqualTo(positions);
    assertThat(total.top1().value()).isEqualTo(100.0 * top1 / positions);
    assertThat(total.top3().value()).isEqualTo(100.0 * top3 / positions);
    assertThat(total.tokens()).isEqualTo(score.tokens());
    assertThat(total.perplexity())
        .isCloseTo(Math.pow(10, -score.log10() / (double) score.tokens()), within(1e-6));
    assertThat(total.medianMicros()).isPositive().isLessThanOrEqualTo(total.p99Micros());
  }

  @Test
  void threadsAndTheFormOfTheFileChangeNothing() {
    Predictor predictor = predictor(Trainer.create(), Texts.lines(1, 2000));
    String text = Texts.lines(2, 3000) + "naïve wk\n";
    Measures plain = EVALUATOR.threads(1).evaluate(Corpus.ofText(text), predictor).total();

    for (String lineEnd : List.of("\n", "\r", " \r\n\t\r\n")) {
      String saved = text.replace(" wk", "\u00A0 wk").replace("ï", "i\u0308");
      Corpus corpus = Corpus.ofText(saved.replace("\n", lineEnd));
      assertThat(EVALUATOR.threads(7).evaluate(corpus, predictor).total())
          .usingRecursiveComparison()
          .ignoringFields("medianMicros", "p99Micros")
          .isEqualTo(plain);
    }
  }

  @Test
  void keystrokesAreCountedOverEveryCharacterOfALongLine() {
    // Of the 13 keys, cat saves three with its space, and so does (cat). The last has no space.
    String line = "cat (cat) 😀🐈 ".repeat(10_000) + "cat\r\n";
    Predictor predictor = predictor(Trainer.create(), "cat");

    assertThat(total(predictor, line).keystrokesSaved())
        .isEqualTo(100.0 * (10_000 * 6 + 2) / 130_003);
    Evaluation without = EVALUATOR.countsKeystrokes(false).evaluate(Corpus.ofText(line), predictor);
    assertThat(without.total().keystrokesSaved()).isNaN();
  }

  @Test
  void perplexityIsGivenWithAndWithoutUnknownWords() {
    double unknown = 0.5 / 4;
    double unigram = 0.5 / 3 + unknown;
    double known = (0.5 + 0.5 * unigram) * unigram;

    Measures total = total(predictor(Trainer.create().order(2), "a b"), "a zebra");

    assertThat(total.perplexity())
        .isCloseTo(1 / Math.cbrt(known * 0.5 * unknown), withinPercentage(0.1));
    assertThat(total.perplexityWithoutUnknown())
        .isCloseTo(1 / Math.sqrt(known), withinPercentage(0.1));
    assertThat(total.unknownRate()).isEqualTo(50);
  }

  @Test
  void scoresThatAreNotProbabilitiesHaveNoPerplexity() {
    Measures total =
        total(predictor(Trainer.create().smoothing(Smoothing.STUPID_BACKOFF), "a b"), "a zebra");

    assertThat(total.perplexity()).isNaN();
    assertThat(total.perplexityWithoutUnknown()).isNaN();
    assertThat(total.unknownRate()).isEqualTo(50);
  }

  @Test
  void theTotalWeighsWordsAndTheMeanWeighsFiles() {
    Corpus files = Corpus.concat(Stream.of("a", "", "b b b", "").map(Corpus::ofText).toList());

    Evaluation result = EVALUATOR.evaluate(files, alwaysSuggesting("a"));

    assertThat(result.files()).extracting(Measures::positions).containsExactly(1L, 0L, 3L, 0L);
    assertThat(result.total().top1().value()).isEqualTo(25);
    assertThat(result.meanTop1()).isEqualTo(50);
    assertThat(result.total().top1().low()).isNaN();
  }

  @Test
  void anIntervalIsAsWideAsItsLinesMakeIt() {
    // The words of a line all hit or all miss, so only the 2,500 lines are independent.
    String text = ("a a a a\n" + "b b b b\n".repeat(4)).repeat(500);
    Predictor predictor = alwaysSuggesting("a").withAdaptation(false);
    double margin = 100 * 1.96 * Math.sqrt(0.2 * 0.8 / 2500);

    Estimate top1 = total(predictor, text).top1();

    assertThat(top1.low()).isCloseTo(20 - margin, within(margin / 6));
    assertThat(top1.high()).isCloseTo(20 + margin, within(margin / 6));
    assertThat(EVALUATOR.seed(2).evaluate(Corpus.ofText(text), predictor).total().top1())
        .isNotEqualTo(top1);
  }

  @Test
  void aDifferenceIsJudgedOnTheSameLines() {
    // The second model wins 20 lines of 2,020 and loses none, which separate intervals would hide.
    Corpus text = Corpus.ofText("a\nc\n".repeat(1000) + "b\n".repeat(20));

    List<Evaluation> both =
        EVALUATOR.evaluate(text, List.of(alwaysSuggesting("a"), alwaysSuggesting("a b")));

    Estimate gain = both.get(1).top3Minus(both.get(0));
    assertThat(gain.value()).isEqualTo(100.0 * 20 / 2020);
    assertThat(gain.excludesZero()).isTrue();
    assertThat(both.get(1).total().top3().low()).isLessThan(both.get(0).total().top3().high());
    Evaluation otherSeed = EVALUATOR.seed(2).evaluate(text, alwaysSuggesting("a"));
    assertThatThrownBy(() -> otherSeed.top3Minus(both.get(0))).hasMessageContaining("seed");
  }

  @Test
  void refusesTextWithNoWords() {
    Predictor predictor = alwaysSuggesting("a");

    assertThatThrownBy(() -> total(predictor, "12 ...\n"))
        .isInstanceOf(ForewordException.class)
        .hasMessageContaining("no words");
  }
}
