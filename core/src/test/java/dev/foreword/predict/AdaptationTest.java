package dev.foreword.predict;

import static dev.foreword.predict.TinyModels.trainedOn;
import static dev.foreword.predict.TinyModels.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.foreword.model.Smoothing;
import dev.foreword.testing.RandomText;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Words from earlier in the text rise. */
class AdaptationTest {
  private static final String FILLER = RandomText.lines(RandomText.sentences(1, 60_000, 9_000));
  private static final String TEXT =
      FILLER + "we met captain hook\nwe saw a rose\nwe saw a heron\nwe saw a hedge\n";
  private static final Predictor PREDICTOR = trainedOn(TEXT);

  @Test
  void aNameThatTheModelLacksComesBackAcrossSentencesAndLines() {
    for (String gap : List.of(". ", "!\n", ".\r\n\r\n")) {
      String text = "We met Captain Okonkwo" + gap + "Then we saw Captain";
      assertThat(words(PREDICTOR.next(text, 3))).contains("Okonkwo");
      assertThat(words(PREDICTOR.complete(text + " oko", 1))).containsExactly("Okonkwo");
    }
  }

  @Test
  void typosInSuchANameAreForgiven() {
    assertThat(PREDICTOR.complete("We met Okonkwo. We saw Oknok", 1))
        .extracting(Suggestion::word, Suggestion::kind)
        .containsExactly(tuple("Okonkwo", Suggestion.Kind.CORRECTION));
  }

  @Test
  void aSmallModelTakesOnlyBadSpellingForATypo() {
    Predictor small = trainedOn("the cat saw the dog\nwe receive the post\n");

    assertThat(words(small.complete("they recieve it and the", 9))).contains("they");
    assertThat(words(small.complete("they recieve it and rec", 9))).containsExactly("receive");
  }

  @Test
  void aKnownWordRisesAboveItsEquals() {
    String text = "The heron flew off. Later we saw a he";
    assertThat(words(PREDICTOR.complete(text, 2))).containsExactly("heron", "hedge");
    assertThat(words(PREDICTOR.withAdaptation(false).complete(text, 2)))
        .containsExactly("hedge", "heron");
  }

  @Test
  void aRareWordTypedAsANameKeepsItsCapital() {
    assertThat(words(PREDICTOR.complete("We met Rose. Then ros", 1))).containsExactly("Rose");
    assertThat(words(PREDICTOR.complete("Rose bushes. Then ros", 1))).containsExactly("rose");
    assertThat(words(PREDICTOR.complete("A BIG ROSE. Then ros", 1))).containsExactly("rose");
  }

  @Test
  void nothingIsKeptFromOneQueryToTheNext() {
    List<Suggestion> before = PREDICTOR.complete("we met oko", 5);
    assertThat(words(PREDICTOR.complete("Okonkwo came. We met oko", 5))).contains("Okonkwo");
    assertThat(PREDICTOR.complete("we met oko", 5)).isEqualTo(before);
  }

  @Test
  void theWordBeingTypedIsNotItsOwnEvidence() {
    assertThat(PREDICTOR.complete("we met Qqqxz", 5)).isEmpty();
  }

  @Test
  void blockedAndForgottenWordsStayOutHoweverOftenTheyAreTyped() {
    String text = "Okonkwo and Okonjo, Okonkwo and Okonjo, and Okon";
    Profile profile = Profile.inMemory();
    profile.forget(List.of("okonjo"));
    Predictor blocking = PREDICTOR.withBlocklist(Blocklist.none().blocking(List.of("okonkwo")));

    assertThat(words(blocking.complete(text, 9))).contains("Okonjo").doesNotContain("Okonkwo");
    assertThat(words(PREDICTOR.withProfile(profile).complete(text, 9)))
        .contains("Okonkwo")
        .doesNotContain("Okonjo");
    assertThat(words(PREDICTOR.next("shit, shit, shit,", 9_999))).doesNotContain("shit");
  }

  @Test
  void numbersAndAddressesAreNeverRepeated() {
    String text = "call 555-0199 or ann@example.org or @ann or #tag or https://example.org/a or";
    for (Predictor predictor :
        List.of(
            PREDICTOR, trainedOn(TEXT, Trainer.create().text(TextSettings.of("en").wordsOnly())))) {
      assertThat(words(predictor.next(text, 99_999)))
          .contains("call")
          .noneMatch(word -> word.matches(".*(555|example|[@#<]).*"));
    }
  }

  @Test
  void mleNeverAdapts() {
    Predictor baseline = trainedOn(TEXT, Trainer.create().smoothing(Smoothing.MLE));
    assertThat(baseline.withAdaptation(true).complete("Okonkwo came. Then Okonk", 3)).isEmpty();
  }

  @Test
  void onlyTheLastFewHundredWordsCount() {
    String name = "We met Okonkwo. ";
    assertThat(PREDICTOR.probability(name + "we saw ".repeat(90), "okonkwo")).isPositive();
    assertThat(PREDICTOR.probability(name + "we saw ".repeat(110), "okonkwo")).isZero();
    assertThat(PREDICTOR.next("a,b,".repeat(250_000) + " we", 3)).hasSize(3);
  }

  @Test
  void aWordCutOffByTheStartOfThatReachIsNoWord() {
    String text = ("x".repeat(37) + "yz ").repeat(150);
    for (int extra = 0; extra < 40; extra++) {
      assertThat(words(PREDICTOR.next(text + " ".repeat(extra), 99_999)))
          .filteredOn(word -> word.endsWith("yz"))
          .containsExactly("x".repeat(37) + "yz");
    }
  }

  @Test
  void marksOfEveryKindTakeNothingFromTheWords() {
    Predictor predictor =
        trainedOn(
            FILLER
                + "well done!\nwell done :)\nwell done।\nwell done 5\nwell done you\n".repeat(9));
    for (String text : List.of("well done", "done", "well done!", "")) {
      assertThat(
              predictor.next(text, Integer.MAX_VALUE).stream()
                  .mapToDouble(Suggestion::probability)
                  .sum())
          .isBetween(0.98, 1.02);
    }
    assertThat(predictor.probability("well done", "you"))
        .isGreaterThan(3 * predictor.withAdaptation(false).probability("well done", "you"));
  }

  @Test
  void theProbabilitiesOfAllWordsAddUpToOne() {
    List<String> lines = FILLER.lines().toList();
    Predictor predictor = PREDICTOR.withBlocklist(Blocklist.none());
    Random random = new Random(1);
    for (int round = 0; round < 20; round++) {
      int first = random.nextInt(lines.size() - 9);
      String text = "Okonkwo " + String.join(" ", lines.subList(first, first + round / 2));
      List<Suggestion> all = predictor.next(text, Integer.MAX_VALUE);

      assertThat(all.stream().map(each -> each.word().toLowerCase(Locale.ROOT)))
          .doesNotHaveDuplicates();
      assertThat(all.stream().mapToDouble(Suggestion::probability).sum()).isBetween(0.995, 1.005);
      assertThat(predictor.next(text, 5)).isEqualTo(all.subList(0, 5));
    }
  }
}
