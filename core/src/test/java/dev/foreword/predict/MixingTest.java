package dev.foreword.predict;

import static dev.foreword.predict.TinyModels.trainedOn;
import static dev.foreword.predict.TinyModels.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.ForewordException;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.testing.Models;
import dev.foreword.testing.RandomText;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Several models, and a profile, weighed by the text being typed. */
class MixingTest {
  private static final Model ENGLISH =
      Models.train(
          """
          we walk to the old harbour
          we walk home
          we sail to Oslo
          the boat is in the harbour
          what the hell
          """);

  private static final Model GERMAN =
      Models.train(
          Trainer.create().text(TextSettings.of("de")),
          """
          wir gehen zum alten Hafen
          wir gehen heim
          das Boot ist im Hafen
          der Tag ist hell
          du alter Wichser
          """);

  private static final Predictor BOTH =
      Predictor.of(ENGLISH).mixedWith(GERMAN).withAdaptation(false);

  @Test
  void theWeightsFollowTheLanguageAsItChanges() {
    String english = "We walk home. The boat is in the harbour. ";
    String german = "Wir gehen heim. Das Boot ist im Hafen. ";

    assertThat(words(BOTH.next(english, 1))).containsExactly("We");
    assertThat(words(BOTH.next(german, 1))).containsExactly("Wir");
    assertThat(words(BOTH.next(english.repeat(5) + german, 1))).containsExactly("Wir");
    assertThat(words(BOTH.next(german.repeat(5) + english, 1))).containsExactly("We");
    assertThat(words(BOTH.next("", 2))).containsExactlyInAnyOrder("We", "Wir");
  }

  @Test
  void oneModelFillsTheGapsOfAnotherInItsOwnSpelling() {
    assertThat(words(BOTH.complete("we walk to the haf", 1))).containsExactly("Hafen");
    assertThat(words(BOTH.complete("wir gehen zum osl", 1))).containsExactly("Oslo");
    assertThat(BOTH.complete("we walk to the hafne", 1).get(0).kind())
        .isEqualTo(Suggestion.Kind.CORRECTION);
  }

  @Test
  void aWordOfTwoModelsIsOfferedOnceAsTheLikelierOneSpellsIt() {
    Predictor mixed =
        trainedOn("I ate an apple\nI ate a pear").mixedWith(Models.train("we work at Apple"));

    assertThat(words(mixed.complete("I ate an app", 5))).containsExactly("apple");
    assertThat(words(mixed.complete("we work at app", 5))).containsExactly("Apple");
  }

  @Test
  void eachLanguageBlocksItsOwnOffensiveWords() {
    assertThat(words(BOTH.next("we walk home what the", 99))).doesNotContain("hell", "Wichser");
    assertThat(words(BOTH.next("wir gehen heim der Tag ist", 99)))
        .contains("hell")
        .doesNotContain("Wichser");
    assertThat(words(BOTH.withBlocklist(Blocklist.none()).next("du alter", 1)))
        .containsExactly("Wichser");
  }

  @Test
  void wordsThatTheUserBlocksOrForgetsStayOutOfEveryModel() {
    Profile profile = Profile.inMemory();
    profile.forget(List.of("heim"));
    Predictor strict =
        BOTH.withBlocklist(Blocklist.of("en").blocking(List.of("hafen"))).withProfile(profile);

    assertThat(words(strict.next("wir gehen", 99))).contains("zum").doesNotContain("Hafen", "heim");
  }

  @Test
  void aProfileCountsForLessInTextThatIsUnlikeIt() {
    Profile profile = Profile.inMemory();
    profile.learn("she wrote to the vicar with great civility\n".repeat(20));
    Predictor predictor = Predictor.of(ENGLISH).withAdaptation(false).withProfile(profile);

    assertThat(words(predictor.next("The boat is in the harbour. We walk to the", 1)))
        .containsExactly("old");
    assertThat(words(predictor.next("With great civility she wrote to the", 1)))
        .containsExactly("vicar");
  }

  @Test
  void theBestWordsAreThoseThatScoringEveryWordGivesAndAllAddUpToOne() {
    Model first = Models.train(RandomText.lines(RandomText.sentences(1, 3000, 300)));
    Model second =
        Models.train(
            Trainer.create().order(3).text(TextSettings.of("en").wordsOnly()),
            RandomText.lines(RandomText.sentences(2, 3000, 500)));
    Predictor mixed = Predictor.of(first).mixedWith(second).withBlocklist(Blocklist.none());
    List<String> all =
        Stream.concat(Models.words(first).stream(), Models.words(second).stream())
            .distinct()
            .toList();

    for (List<String> sentence : RandomText.sentences(1, 200, 300)) {
      String text = String.join(" ", sentence);
      List<Double> expected =
          all.stream()
              .map(word -> mixed.probability(text, word))
              .sorted(Comparator.reverseOrder())
              .toList();
      List<Suggestion> found = mixed.next(text, 5);

      assertThat(words(found)).hasSize(5).doesNotHaveDuplicates();
      for (int rank = 0; rank < found.size(); rank++) {
        assertThat(found.get(rank).probability()).isCloseTo(expected.get(rank), within(1e-12));
      }
      assertThat(expected.stream().mapToDouble(each -> each).sum()).isBetween(0.85, 1.01);
    }
  }

  @Test
  void aPretokenizedModelSharesItsWordsInAnyCaseWithOneThatFoldsIt() {
    Model cased =
        Models.train(
            Trainer.create().text(TextSettings.of("en").pretokenized()),
            "The boat is late\nWe take the train\nThe train is in the harbour");
    Predictor casedFirst = Predictor.of(cased).mixedWith(ENGLISH);
    Predictor casedSecond = Predictor.of(ENGLISH).mixedWith(cased);

    for (Predictor mixed : List.of(casedFirst, casedSecond)) {
      assertThat(words(mixed.next("", 99)))
          .map(word -> word.toLowerCase(Locale.ROOT))
          .doesNotHaveDuplicates();
      assertThat(words(mixed.complete("We take the T", 1))).containsExactly("Train");
      assertThat(mixed.probability("", "the")).isEqualTo(mixed.probability("", "The"));
    }
    assertThat(casedFirst.probability("", "the"))
        .isCloseTo(casedSecond.probability("", "the"), within(1e-12));
  }

  @Test
  void aWordTakesTheCapitalsOfItsOwnLanguageInEitherOrder() {
    Model english = Models.train("it is their boat\nit is late and I am here");
    Model turkish =
        Models.train(Trainer.create().text(TextSettings.of("tr")), "iyi günler\nbu i harfi");

    for (Predictor mixed :
        List.of(
            Predictor.of(english).mixedWith(turkish), Predictor.of(turkish).mixedWith(english))) {
      assertThat(words(mixed.next("", 99))).contains("It", "İyi").doesNotHaveDuplicates();
      assertThat(words(mixed.complete("It is late. I", 4))).hasSize(4).doesNotHaveDuplicates();
      assertThat(words(mixed.complete("IT IS TH", 1))).containsExactly("THEIR");
      assertThat(mixed.probability("", "It")).isEqualTo(mixed.probability("", "it"));
      assertThat(mixed.probability("", "İyi")).isEqualTo(mixed.probability("", "iyi"));
    }
  }

  @Test
  void aBaselineModelInFrontDoesNotHoldBackCorrections() {
    Model baseline = Models.train(Trainer.create().smoothing(Smoothing.MLE), "we fly home");
    Model other = Models.train("we walk to the harbour\n".repeat(500) + "Tehran is far");

    assertThat(words(Predictor.of(baseline).mixedWith(other).complete("we walk to teh", 1)))
        .containsExactly("the");
  }

  @Test
  void theContextIsShownAsTheModelThatGaveTheWordReadIt() {
    Predictor mixed =
        Predictor.of(Models.train(Trainer.create().text(TextSettings.of("en").wordsOnly()), "a b"))
            .mixedWith(Models.train(Trainer.create().order(3), "well, you know, boats sink"));
    String text = "well, you know, ";
    Suggestion boats = mixed.withAdaptation(false).next(text, 1).get(0);

    assertThat(mixed.contextOf(text, boats)).containsExactly("know", ",");
  }

  @Test
  void aNinthModelIsRefused() {
    Predictor eight = BOTH;
    while (eight.models().size() < 8) {
      eight = eight.mixedWith(GERMAN);
    }
    Predictor full = eight;

    assertThat(words(full.next("wir gehen zum", 1))).containsExactly("alten");
    assertThatThrownBy(() -> full.mixedWith(ENGLISH))
        .isInstanceOf(ForewordException.class)
        .hasMessageContaining("At most 8");
  }
}
