package dev.foreword.evaluate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.model.Smoothing;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScorerTest {
  @TempDir Path folder;

  private Scorer scorer(Trainer trainer, String text) {
    return Scorer.of(Texts.model(trainer, text, folder.resolve("model.fwm")));
  }

  private static List<TextScore> lines(Scorer scorer, String text) {
    List<TextScore> lines = new ArrayList<>();
    scorer.score(Corpus.ofText(text), lines::addAll);
    return lines;
  }

  @Test
  void aWordThatWasJustLookedUpIsNotTakenForOneLikeIt() {
    for (int length = 1; length <= 14; length++) {
      String rest = "é".repeat(length - 1);
      Scorer scorer = scorer(Trainer.create(), "a" + rest);
      assertThat(scorer.score("a" + rest + " A" + rest).unknown()).isZero();
      assertThat(scorer.score("b" + rest + " š" + rest + " aa" + rest).unknown()).isEqualTo(3);
      assertThat(scorer.pretokenized(true).score("A" + rest).unknown()).isEqualTo(1);
    }
  }

  @Test
  void multipliesTheProbabilityOfEachTokenAndOfTheEnd() {
    // The fallback discounts take 1/2 from a count of 1. Each of a, b and the end follows one word.
    Scorer scorer = scorer(Trainer.create().order(2), "a b");
    double unknown = 0.5 / 4;
    double unigram = 0.5 / 3 + unknown;
    double bigram = 0.5 + 0.5 * unigram;

    assertThat(scorer.score("A b").log10()).isCloseTo(3 * Math.log10(bigram), within(1e-3));

    TextScore score = scorer.score("a zebra");
    assertThat(score.log10()).isCloseTo(Math.log10(bigram * 0.5 * unknown * unigram), within(1e-3));
    assertThat(score.unknownLog10()).isCloseTo(Math.log10(0.5 * unknown), within(1e-3));
    assertThat(List.of(score.tokens(), score.sentenceEnds(), score.unknown()))
        .containsExactly(3L, 1L, 1L);
  }

  @Test
  void mleScoresEachWordByItsShareOfTheLongestContextThatHasIt() {
    Scorer scorer = scorer(Trainer.create().smoothing(Smoothing.MLE), "a b\na c\na c\nd b");

    TextScore score = scorer.score("a c, b");

    assertThat(score.log10()).isCloseTo(Math.log10(3 / 8.0 * 2 / 3 * 2 / 8), within(1e-5));
    assertThat(score.tokens()).isEqualTo(3);
  }

  @Test
  void pretokenizedTextIsLookedUpAsItStands() {
    Scorer scorer = scorer(Trainer.create(), "Rain fell. Dogs bark 3 times");

    assertThat(scorer.pretokenized(true).score("dogs bark <number> times"))
        .isEqualTo(scorer.score("Dogs bark 12 times"));
    assertThat(scorer.pretokenized(true).score("Rain fell. <s> dogs").unknown()).isEqualTo(3);
  }

  @Test
  void aModelOfPretokenizedTextReadsAllTextThatWay() {
    Trainer trainer = Trainer.create().text(TextSettings.of("en").pretokenized());

    TextScore score = scorer(trainer, "Rain fell. Dogs bark").score("fell. Dogs dogs");

    assertThat(List.of(score.tokens(), score.unknown())).containsExactly(4L, 1L);
  }

  @Test
  void everyLineHasOneScoreWhateverEndsIt() {
    Scorer scorer = scorer(Trainer.create(), "a b");
    TextScore ab = scorer.score("a b");

    assertThat(lines(scorer, "\na b\r\n \t\r\na b\ra b"))
        .containsExactly(TextScore.EMPTY, ab, TextScore.EMPTY, ab, ab);
    assertThat(lines(scorer, "")).isEmpty();
  }

  @Test
  void linesComeInOrderOnAnyNumberOfThreads() {
    Scorer scorer = scorer(Trainer.create(), Texts.lines(1, 2000));
    String text = Texts.lines(2, 30_000);
    List<TextScore> oneByOne = text.lines().map(scorer::score).toList();

    assertThat(lines(scorer.threads(1), text)).isEqualTo(oneByOne);
    assertThat(lines(scorer.threads(5), text)).isEqualTo(oneByOne);
  }

  @ParameterizedTest
  @CsvSource({"1, KNESER_NEY", "5, KNESER_NEY", "6, STUPID_BACKOFF", "4, MLE"})
  void aLineOfManyChunksKeepsItsContextAcrossThem(int order, Smoothing smoothing) {
    Scorer scorer =
        scorer(Trainer.create().order(order).smoothing(smoothing), Texts.lines(1, 2000));
    String line = Texts.lines(1, 2000).replace('\n', ' ').repeat(12) + " ".repeat(600_000) + "wk";
    TextScore whole = scorer.score(line);

    List<TextScore> lines = lines(scorer.threads(3), line + "\nwk");

    assertThat(lines).hasSize(2).endsWith(scorer.score("wk"));
    assertThat(lines.get(0).tokens()).isEqualTo(whole.tokens());
    assertThat(lines.get(0).log10()).isCloseTo(whole.log10(), within(1e-4));
  }

  @Test
  @Timeout(60)
  void answersEachLineBeforeTheNextArrives() throws Exception {
    Scorer scorer = scorer(Trainer.create(), "a b");
    BlockingQueue<TextScore> answers = new LinkedBlockingQueue<>();
    CompletableFuture<Void> job;
    try (PipedOutputStream out = new PipedOutputStream()) {
      Corpus pipe = Corpus.of("pipe", new PipedInputStream(out));
      job = CompletableFuture.runAsync(() -> scorer.score(pipe, answers::addAll));
      out.write("\n".getBytes(UTF_8));
      out.flush();
      assertThat(answers.take()).isEqualTo(TextScore.EMPTY);
      out.write("a b\nb".getBytes(UTF_8));
      out.flush();
      assertThat(answers.take()).isEqualTo(scorer.score("a b"));
      out.write(" a\n".getBytes(UTF_8));
      out.flush();
      assertThat(answers.take()).isEqualTo(scorer.score("b a"));
    }
    job.get();
    assertThat(answers).isEmpty();
  }
}
