package dev.foreword.predict;

import static dev.foreword.testing.Models.next;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.tuple;

import dev.foreword.ForewordException;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.testing.Models;
import dev.foreword.testing.RandomText;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class NextWordTest {
  @ParameterizedTest
  @EnumSource(names = {"KNESER_NEY", "STUPID_BACKOFF", "MLE"})
  void anyTextGetsKDifferentWordsOrAllThereAre(Smoothing smoothing) {
    Predictor predictor =
        predictor(Trainer.create().smoothing(smoothing), "owls hunt 5 mice, at night :)");
    Random random = new Random(1);
    List<String> texts =
        new ArrayList<>(List.of("", " ", "?!", "zzz qqq", "\uD83D", "a".repeat(1_000_000)));
    for (int i = 0; i < 300; i++) {
      texts.add(RandomText.messy(random, 10));
    }
    for (String text : texts) {
      assertThat(next(predictor, text, 3)).hasSize(3).doesNotHaveDuplicates();
      assertThat(next(predictor.withAdaptation(false), text, Integer.MAX_VALUE))
          .usingElementComparator(String.CASE_INSENSITIVE_ORDER)
          .containsExactlyInAnyOrder("owls", "hunt", "mice", "at", "night");
    }
  }

  @Test
  void kMayBeZeroButNotNegative() {
    Predictor predictor = predictor("owls hunt");
    assertThat(predictor.next("owls", 0)).isEmpty();
    assertThatExceptionOfType(ForewordException.class)
        .isThrownBy(() -> predictor.next("owls", -1))
        .withMessageContaining("-1");
  }

  @Test
  void blockingComesBeforeTheCutToK() {
    Predictor predictor = predictor("oh darn\n".repeat(9) + "oh dear");
    assertThat(next(predictor, "oh", 1)).containsExactly("darn");
    Predictor polite = predictor.withBlocklist(Blocklist.none().blocking(List.of("darn")));
    assertThat(next(polite, "oh", 1)).containsExactly("dear");
    assertThat(next(polite, "oh", 9)).containsExactly("dear", "oh");
  }

  @Test
  void blockingTakesFormsButNotSubstrings() {
    Predictor predictor =
        predictor("to hell\nto hell's\nto hell-bent\nto hello\nto shellfish\nto Scunthorpe");
    assertThat(next(predictor.withBlocklist(Blocklist.of("en").blocking(List.of("hell"))), "to", 9))
        .containsExactlyInAnyOrder("to", "hello", "shellfish", "Scunthorpe");
  }

  @Test
  void offensiveWordsAreBlockedUnlessAllowed() {
    Predictor predictor = predictor("oh shit\noh shit\noh dear");
    assertThat(next(predictor, "oh", 1)).containsExactly("dear");
    for (Blocklist list : List.of(Blocklist.none(), Blocklist.of("en").allowing(List.of("shit")))) {
      assertThat(next(predictor.withBlocklist(list), "oh", 1)).containsExactly("shit");
    }
  }

  @Test
  void caseFollowsThePlaceInTheSentence() {
    Predictor predictor = predictor("Maybe we go\nwe maybe see Oslo\nIPHONE\nan iPhone");
    assertThat(next(predictor, "we", 9)).contains("maybe", "Oslo", "iPhone");
    for (String start : List.of("", "we go. ", "we go!", "we go\n", "we go. \"")) {
      assertThat(next(predictor, start, 9)).as(start).contains("Maybe", "Oslo", "iPhone", "We");
    }
    assertThat(next(predictor, "Dr.", 9)).contains("maybe");
  }

  @Test
  void typedTextIsReadAsTheTrainingTextWas() {
    Predictor predictor =
        predictor("it isn't fiancé time\nit is 5 past\nso so so so").withAdaptation(false);
    assertThat(next(predictor, "IT ISN’T fiance\u0301\u200B ", 1)).containsExactly("time");
    assertThat(next(predictor, "it is 1,250", 1)).containsExactly("past");
    assertThat(predictor.next("it is. so", 3)).isEqualTo(predictor.next("so", 3));
    assertThat(predictor.next("so ".repeat(500_000) + "it is", 3))
        .isEqualTo(predictor.next("so so it is", 3));
  }

  @ParameterizedTest
  @CsvSource({
    "ru, Привет мой друг, ПРИВЕТ МОЙ, друг",
    "fi, Oikein hyvää päivää, oikein HYVÄÄ, päivää",
    "de, Viele liebe Grüße, viele liebe, Grüße",
    "da, Vi spiser rødgrød, vi spiser, rødgrød",
    "hi, हिन्दी में किताबें, हिन्दी में, किताबें",
    "tr, ılık iyi ışık, ILIK İYİ, ışık"
  })
  void wordsComeInTheirOwnScript(String language, String text, String typed, String expected) {
    Predictor predictor = predictor(Trainer.create().text(TextSettings.of(language)), text);
    Suggestion best = predictor.next(typed, 1).get(0);
    assertThat(best.word()).isEqualTo(expected);
    assertThat(best.contextLength()).isEqualTo(3);
  }

  @Test
  void pretokenizedModelChangesNoCase() {
    Trainer trainer = Trainer.create().text(TextSettings.of("en").pretokenized());
    Predictor predictor = predictor(trainer, "us go.\nus go.\nUS won");
    assertThat(next(predictor, "", 1)).containsExactly("us");
    assertThat(next(predictor, "US", 1)).containsExactly("won");
  }

  @Test
  void mleGivesSharesOfTheLongestContextFirst() {
    Predictor predictor =
        predictor(Trainer.create().smoothing(Smoothing.MLE), "a b, c\n" + "b d\n".repeat(3));
    assertThat(predictor.next("a b", 2))
        .extracting(Suggestion::word, Suggestion::probability, Suggestion::contextLength)
        .containsExactly(tuple("c", 1.0, 2), tuple("d", 0.75, 1));
  }

  @Test
  @Timeout(60)
  void threadsShareAPredictorUntilItsModelIsClosed(@TempDir Path folder) throws Exception {
    List<List<String>> sentences = RandomText.sentences(2, 40_000, 2000);
    Path file = folder.resolve("model.fwm");
    Trainer.create().train(Corpus.ofText(RandomText.lines(sentences)), file);
    List<String> texts = RandomText.lines(sentences).lines().toList();
    List<List<Suggestion>> expected;
    try (Model alone = Model.open(file)) {
      Predictor predictor = Predictor.of(alone);
      expected = texts.stream().map(text -> predictor.next(text, 5)).toList();
    }
    int threads = 8;
    Model model = Model.open(file);
    Predictor shared = Predictor.of(model);
    CountDownLatch askedAll = new CountDownLatch(threads);
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    List<Future<?>> askers = new ArrayList<>();
    for (int thread = 0; thread < threads; thread++) {
      int first = thread * texts.size() / threads;
      Runnable askAll =
          () -> {
            for (int i = 0; i < texts.size(); i++) {
              int at = (first + i) % texts.size();
              assertThat(shared.next(texts.get(at), 5)).isEqualTo(expected.get(at));
            }
          };
      askers.add(pool.submit(() -> askUntilClosed(askAll, askedAll)));
    }
    pool.shutdown();
    askedAll.await();
    model.close();
    for (Future<?> asker : askers) {
      asker.get();
    }
  }

  private static void askUntilClosed(Runnable askAll, CountDownLatch askedAll) {
    try {
      askAll.run();
    } finally {
      askedAll.countDown();
    }
    assertThatIllegalStateException()
        .isThrownBy(
            () -> {
              while (true) {
                askAll.run();
              }
            })
        .withMessageContaining("closed");
  }

  private static Predictor predictor(String text) {
    return predictor(Trainer.create(), text);
  }

  private static Predictor predictor(Trainer trainer, String text) {
    return Predictor.of(Models.train(trainer, text));
  }
}
