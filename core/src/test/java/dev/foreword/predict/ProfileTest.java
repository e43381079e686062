package dev.foreword.predict;

import static dev.foreword.predict.TinyModels.trainedOn;
import static dev.foreword.predict.TinyModels.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.ForewordException;
import dev.foreword.model.Smoothing;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProfileTest {
  private static final String GENERAL =
      "thanks for the tea\nthanks to you\nsee you soon\nan apple\noh shit\noh well\n";
  private static final Predictor ALONE = trainedOn(GENERAL);

  private final Profile profile = Profile.inMemory();
  private final Predictor predictor = ALONE.withProfile(profile);

  private List<String> all(String text) {
    return words(predictor.complete(text, Integer.MAX_VALUE));
  }

  @Test
  void anEmptyProfileChangesNothing() {
    for (String text : List.of("", "thanks ", "thanks t", "see yuo")) {
      assertThat(predictor.complete(text, 5)).isEqualTo(ALONE.complete(text, 5));
    }
  }

  @Test
  void oneSentenceHelpsAtOnceInAnyCaseAndWithAnyModel() {
    Trainer trainer = Trainer.create();
    TextSettings english = TextSettings.of("en");
    List<Predictor> predictors =
        List.of(
            predictor,
            trainedOn(GENERAL, trainer.smoothing(Smoothing.MLE)).withProfile(profile),
            trainedOn(GENERAL, trainer.order(1)).withProfile(profile),
            trainedOn(GENERAL, trainer.text(english.wordsOnly())).withProfile(profile),
            trainedOn(GENERAL, trainer.text(english.pretokenized())).withProfile(profile));

    assertThat(profile.learn("Thanks friend")).isEqualTo(2);

    for (Predictor each : predictors) {
      Suggestion best = each.complete("thanks ", 1).get(0);
      assertThat(best)
          .extracting(Suggestion::word, Suggestion::fromProfile)
          .containsExactly("friend", true);
      assertThat(each.contextOf("thanks ", best)).containsExactly("thanks");
    }
    assertThat(words(ALONE.next("thanks", 99))).doesNotContain("friend");
  }

  @Test
  void oneSentenceDoesNotTurnUpEverywhere() {
    profile.learn("Thanks friend");

    assertThat(predictor.probability("see you", "friend")).isBetween(0.001, 0.01);
  }

  @Test
  void namesAreCompletedCorrectedAndKeepTheirCapitals() {
    profile.learn("We met Ingeborg in Tromsø.");

    assertThat(all("ask inge")).containsExactly("Ingeborg");
    assertThat(all("ask igneb")).containsExactly("Ingeborg");
    assertThat(all("to TROMSO")).containsExactly("TROMSØ");
    assertThat(all("so we")).contains("we");
  }

  @Test
  void theUsersSpellingWinsOnceItIsAHabit() {
    profile.learn("an APPLE");
    assertThat(all("an app")).containsExactly("apple");

    profile.learn("at Apple, for Apple and with Apple");
    assertThat(all("an app")).containsExactly("Apple");
  }

  @Test
  void wordsAreFoldedAsTheModelFoldsThem() {
    Predictor turkish =
        trainedOn("bir ışık\n", Trainer.create().text(TextSettings.of("tr"))).withProfile(profile);
    profile.learn("Işık yandı");

    assertThat(words(turkish.complete("bir ış", 9))).containsExactly("ışık");
    assertThat(words(turkish.next("ışık", 1))).containsExactly("yandı");
    profile.forget(List.of("IŞIK"));
    assertThat(turkish.complete("bir ış", 9)).isEmpty();
  }

  @Test
  void aForgottenWordIsNeitherSuggestedNorLearnedUntilAllowed() {
    profile.learn("see you soon, soon's soon-ish sooner");
    profile.forget(List.of("Soon"));

    assertThat(profile.learn("see you SOON")).isEqualTo(2);
    assertThat(all("see you ")).doesNotContain("soon", "soon's", "soon-ish").contains("sooner");
    assertThat(all("see you osoner")).containsExactly("sooner");

    profile.allow(List.of("soon"));
    assertThat(all("see you soo")).contains("soon").doesNotContain("soon-ish");
    assertThat(profile.learn("soon")).isEqualTo(1);
  }

  @Test
  void forgettingJoinsNoWordsAndSparesContractions() {
    profile.learn("red secret herring\nwe don't, it's so");
    profile.forget(List.of("secret", "don", "s"));

    assertThat(predictor.complete("red herr", 1).get(0).contextLength()).isZero();
    assertThat(all("we ")).contains("don't", "it's");
  }

  @Test
  void aPhraseIsNoWordAndIsNotRepeatedInTheMessage() {
    assertThatThrownBy(() -> profile.forget(List.of("my secret")))
        .isInstanceOf(ForewordException.class)
        .hasMessageNotContaining("secret");
    assertThat(profile.forget(List.of("555-0100"))).isZero();
    assertThatThrownBy(() -> profile.forget(List.of(" \u00A0")))
        .isInstanceOf(RefusedWordsException.class)
        .hasMessageContaining("empty");
  }

  @Test
  void theLastRuleOnAWordDecides() {
    profile.block(List.of("Tea"));
    assertThat(all("the ")).doesNotContain("tea");

    profile.allow(List.of("tea", "shit"));
    assertThat(all("the ")).contains("tea", "shit");

    profile.block(List.of("SHIT"));
    assertThat(all("the ")).doesNotContain("shit");
    assertThat(profile.info().allowed()).containsExactly("tea");
  }

  @Test
  void turningTheListOffLeavesOtherBlockedWordsBlocked() {
    Predictor strict = predictor.withBlocklist(Blocklist.of("en").blocking(List.of("apple")));
    profile.learn("oh fuck");
    assertThat(all("oh ")).doesNotContain("shit", "fuck");

    profile.blockOffensiveWords(false);
    profile.block(List.of("fuck"));
    assertThat(words(strict.next("oh", 99))).contains("shit").doesNotContain("fuck", "apple");

    Predictor named = strict.withBlocklist(Blocklist.of("en").blocking(List.of("shit")));
    assertThat(words(named.next("oh", 99))).isNotEmpty().doesNotContain("shit");

    profile.blockOffensiveWords(true);
    assertThat(all("oh ")).doesNotContain("shit");
  }

  @Test
  void clearDropsWhatWasLearnedAndKeepsTheRules() {
    profile.learn(Corpus.ofText("thanks friend"));
    profile.forget(List.of("tea"));
    profile.clear();

    assertThat(all("thanks ")).doesNotContain("friend", "tea");
    assertThat(profile.info().words()).isZero();
  }

  @Test
  void aFullProfileDropsItsOldestTextOnlyIfAsked() {
    Profile full = Profile.inMemory();
    String million = "a b c d e f g h j\n".repeat(100_000);
    full.learn("oldest");
    full.learn(million);
    assertThatThrownBy(() -> full.learn(million + "newest"))
        .isInstanceOf(ProfileFullException.class);
    assertThat(full.info().words()).isEqualTo(900_001);

    ProfileUpdate.Result result =
        full.learn(ProfileUpdate.of(million + "newest").droppingOldest(true));

    assertThat(result.dropped()).isEqualTo(1_800_002 - full.info().words());
    assertThat(words(ALONE.withProfile(full).next("a", 99)))
        .contains("newest")
        .doesNotContain("oldest");
    assertThatThrownBy(() -> full.learn(Corpus.ofText(million.repeat(3))))
        .hasMessageContaining("train a model");
    assertThat(full.info().words()).isBetween(1_600_000, 1_800_000);
  }

  @Test
  void threadsLearnAndAskAtOnce() {
    IntStream.range(0, 2000)
        .parallel()
        .forEach(
            i -> {
              profile.learn("we like w" + i + "x");
              assertThat(words(predictor.complete("we like w" + i + "x", 1)))
                  .containsExactly("w" + i + "x");
            });

    assertThat(profile.info().differentWords()).isEqualTo(2002);
  }

  @Test
  void aClosedProfileRefusesWork() {
    profile.close();

    assertThatIllegalStateException().isThrownBy(() -> profile.learn("late"));
    assertThatIllegalStateException().isThrownBy(() -> predictor.next("", 1));
  }
}
