package dev.foreword.predict;

import static dev.foreword.predict.TinyModels.trainedOn;
import static dev.foreword.predict.TinyModels.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.ForewordException;
import dev.foreword.model.Smoothing;
import dev.foreword.predict.Suggestion.Kind;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest {
  private static final Predictor PREDICTOR =
      trainedOn(
          """
          Maybe we go
          we maybe see Oslo
          a great door
          we don't think so, and I'm sure it isn't
          a café for my fiancée
          a well-known e-mail about my iPhone and DVDs
          see you tomorrow at the restaurant on the 20th
          eine Straße, eine Strasse, hyvää päivää, привет, ещё
          """);

  private static List<String> complete(String text) {
    return words(PREDICTOR.complete(text, 3));
  }

  @Test
  void theContextDecides() {
    Predictor predictor = trainedOn("owls hunt mice\ncats drink milk\n");

    assertThat(words(predictor.complete("owls hunt mi", 3))).containsExactly("mice", "milk");
    assertThat(words(predictor.complete("cats drink mi", 3))).containsExactly("milk", "mice");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "we ",
        "we\n",
        "we\u00A0",
        "so,",
        "we go.",
        "so did I.",
        "we (",
        "we \"",
        "a -",
        "go 🚀"
      })
  void betweenWordsItEqualsNext(String text) {
    assertThat(PREDICTOR.complete(text, 3)).hasSize(3).isEqualTo(PREDICTOR.next(text, 3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "?!", "zzz qqq ", "\0", "\uD83D"})
  void oddTextStillGetsDifferentWords(String text) {
    assertThat(words(PREDICTOR.next(text, 3))).hasSize(3).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '|',
      textBlock =
          """
          we may, maybe
          may, maybe
          May, Maybe
          we M, Maybe
          see os, Oslo
          OS, OSLO
          OSl, OSlo
          my ip, iPhone
          my Ip, iPhone
          and DV, DVDs
          I'M, I'M
          ПР, ПРИВЕТ
          TOMR, TOMORROW
          Tomr, Tomorrow
          """)
  void followsTheTypedCase(String text, String word) {
    assertThat(complete(text)).startsWith(word);
  }

  @Test
  void nextWordsTakeTheirUsualCaseOrOpenTheSentence() {
    assertThat(words(PREDICTOR.next("we", 99))).contains("maybe", "Oslo");
    assertThat(words(PREDICTOR.next("we go.", 99))).contains("Maybe", "Oslo");
  }

  @Test
  void capitalsDoNotMakeTwoWordsOne() {
    assertThat(complete("STRA")).contains("STRASSE", "STRAßE");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '|',
      textBlock =
          """
          we dont, don't
          and im, I'm
          a cafe, café
          a cafè, café
          a wellk, well-known
          emai, e-mail
          paivaa, päivää
          еще, ещё
          we thnik, think
          you otm, tomorrow
          you tmor, tomorrow
          you tomm, tomorrow
          you tpm, tomorrow
          the restar, restaurant
          the ersrau, restaurant
          you tommorow, tomorrow
          we dnot, don't
          пирвет, привет
          """)
  void forgivesTyposAndMissingMarks(String text, String word) {
    assertThat(PREDICTOR.complete(text, 1))
        .singleElement()
        .extracting(Suggestion::word, Suggestion::kind)
        .containsExactly(word, Kind.CORRECTION);
  }

  @ParameterizedTest
  @ValueSource(strings = {"you ot", "the ersra", "the ersrauarn", "the 30t"})
  void forgivesNoMoreThanThat(String text) {
    assertThat(complete(text)).isEmpty();
  }

  @Test
  void anExactPrefixWinsUnlessTheCorrectionIsFarMoreLikely() {
    Trainer counts = Trainer.create().order(1).smoothing(Smoothing.STUPID_BACKOFF);

    assertThat(words(trainedOn("form " + "from ".repeat(20), counts).complete("form", 3)))
        .containsExactly("form", "from");
    assertThat(words(trainedOn("form " + "from ".repeat(20_000), counts).complete("form", 3)))
        .containsExactly("from", "form");
  }

  @Test
  void underMleNoCorrectionOutranksAnExactPrefix() {
    Predictor mle =
        trainedOn(
            "a form\ndont\n" + "came from\nwe don't\n".repeat(5000),
            Trainer.create().smoothing(Smoothing.MLE));

    assertThat(words(mle.complete("came form", 3))).containsExactly("form", "from");
    assertThat(words(mle.complete("came form", 1))).containsExactly("form");
    assertThat(words(mle.complete("we dont", 3))).containsExactly("dont", "don't");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '|',
      textBlock =
          """
          it isn', isn't
          it isn\u2019, isn't
          it isn\u2019t, isn't
          a well-, well-known
          my fiance\u0301, fiancée
          my fi\u00ADanc, fiancée
          my fianc\u200B, fiancée
          a "gre, great
          a 'gre, great
          yes--gre, great
          🚀gre, great
          the 20t, 20th
          """)
  void readsTheWordAsTrainingWould(String text, String word) {
    assertThat(PREDICTOR.complete(text, 1))
        .singleElement()
        .extracting(Suggestion::word, Suggestion::kind)
        .containsExactly(word, Kind.COMPLETION);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "see http://",
        "see http://a.example/gre",
        "see www.gre",
        "see a.com/",
        "mail jo@",
        "mail jo@gre",
        "hi @",
        "hi @gre",
        "so #gre",
        "the 20",
        "pay $3.5",
        "call 555-01",
        "ha :D",
        "a 'great'"
      })
  void offersNothingThatWouldSpoilWhatIsBeingTyped(String text) {
    assertThat(complete(text)).isEmpty();
  }

  @Test
  void hugeTextAndHugeWordsAreHarmless() {
    assertThat(complete("x".repeat(1_000_000))).isEmpty();
    assertThat(complete("x".repeat(101))).isEmpty();
    assertThat(complete("we go ".repeat(1_000_000) + "a gre")).startsWith("great");
    assertThat(PREDICTOR.wordAt("x".repeat(1_000_000), 500_000))
        .isEqualTo(new Span(500_000, 500_000));
  }

  @Test
  void kMayBeZeroOrHugeButNotNegative() {
    assertThat(PREDICTOR.complete("a gre", 0)).isEmpty();
    assertThat(words(PREDICTOR.complete("a gre", Integer.MAX_VALUE)))
        .containsExactly("great", "restaurant");
    assertThatThrownBy(() -> PREDICTOR.complete("@a", -1)).isInstanceOf(ForewordException.class);
  }

  @Test
  void turkishHasTwoLettersI() {
    Predictor turkish =
        trainedOn("bir ışık\nbir işçi\n", Trainer.create().text(TextSettings.of("tr")));

    assertThat(words(turkish.complete("bir Iş", 1))).containsExactly("Işık");
    assertThat(words(turkish.complete("bir İŞ", 1))).containsExactly("İŞÇİ");
    assertThat(words(turkish.complete("bir isik", 1))).containsExactly("ışık");
  }

  @Test
  void pretokenizedWordsAreLeftAsTheyAre() {
    Predictor raw =
        trainedOn(
            "ask @bob, ask Ann ask ann\n",
            Trainer.create().text(TextSettings.of("en").pretokenized()));

    assertThat(words(raw.complete("ask @b", 3))).containsExactly("@bob,");
    assertThat(words(raw.complete("ask An", 3))).containsExactly("Ann", "ann");
    assertThat(raw.wordAt("ask @bob, ask", 6)).isEqualTo(new Span(4, 9));
  }

  @Test
  void blockingComesBeforeTheCutOnEveryPath() {
    Predictor predictor =
        trainedOn("oh darn\n".repeat(9) + "oh dear\n")
            .withBlocklist(Blocklist.none().blocking(List.of("darn")));
    Profile profile = Profile.inMemory();
    profile.learn("oh darn\noh darned\n".repeat(9));

    for (Predictor each : List.of(predictor, predictor.withProfile(profile))) {
      assertThat(words(each.next("oh", 1))).containsExactly("dear");
      assertThat(words(each.complete("oh d", 1))).containsExactly("dear");
      assertThat(words(each.complete("oh dra", 1))).containsExactly("dear");
      assertThat(words(each.complete("oh darn", 9))).doesNotContain("darn", "darned");
    }
  }

  @Test
  void blockingMatchesFormsButNoSubstrings() {
    Predictor predictor =
        trainedOn("in hell hells hell's hell-bent hello shellfish Scunthorpe")
            .withBlocklist(Blocklist.of("en").blocking(List.of("hell")));

    assertThat(words(predictor.complete("in hell", 9))).containsExactly("hello", "shellfish");
    assertThat(words(predictor.complete("in Scun", 9))).containsExactly("Scunthorpe");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '|',
      delimiter = '>',
      textBlock =
          """
          a gre^en door > a [green] door
          a green^ door > a [green] door
          a ^green door > a []green door
          a green ^ door > a green [] door
          ^ > []
          a "gre^en", door > a "[green]", door
          a 'gre^en' door > a '[green]' door
          it is^n\u2019t so > it [isn\u2019t] so
          it isn'^t so > it [isn't] so
          a we^ll-known one > a [well-known] one
          ye^s--no > [yes]--no
          and/o^r > and/[or]
          fell.Do^gs > fell.[Dogs]
          🚀fi^ance\u0301e! > 🚀[fiance\u0301e]!
          fiance\u0301^e > [fiance\u0301e]
          so\u00ADft^ly > [so\u00ADftly]
          so^\u00ADftly > [so\u00ADftly]
          𐐨^𐐩 x > [𐐨𐐩] x
          hi @bo^b > hi @bo[]b
          12^34 > 12[]34
          """)
  void wordAtFindsWhatACompletionReplaces(String withCaret, String marked) {
    String text = withCaret.replace("^", "");
    Span span = PREDICTOR.wordAt(text, withCaret.indexOf('^'));

    assertThat(new StringBuilder(text).insert(span.end(), ']').insert(span.start(), '['))
        .hasToString(marked);
  }

  @Test
  void pickingInMidWordLeavesNoTailAndNoDoubledSpace() {
    StringBuilder text = new StringBuilder("a green door");
    Span span = PREDICTOR.wordAt(text.toString(), 5);

    assertThat(text.replace(span.start(), span.end(), complete("a gre").get(0)))
        .hasToString("a great door");
    assertThatThrownBy(() -> PREDICTOR.wordAt("a", 2)).isInstanceOf(ForewordException.class);
  }

  @Test
  void contextOfGivesTheWordsThatASuggestionCameFrom() {
    String text = "Never Think so, and";

    assertThat(PREDICTOR.contextOf(text, PREDICTOR.next(text, 1).get(0)))
        .containsExactly("Think", "so", ",", "and");
    assertThat(PREDICTOR.contextOf("Go. A gre", PREDICTOR.complete("Go. A gre", 1).get(0)))
        .containsExactly("A");
    assertThat(PREDICTOR.contextOf("xx Os", PREDICTOR.complete("xx Os", 1).get(0))).isEmpty();
  }

  @Test
  void probabilityIsThatOfNext() {
    Suggestion best = PREDICTOR.next("sure it", 1).get(0);

    assertThat(PREDICTOR.probability("sure it", "ISN\u2019T")).isEqualTo(best.probability());
    assertThat(PREDICTOR.probability("sure it", "unheard")).isZero();
    assertThat(PREDICTOR.probability("sure it", "</s>")).isZero();
  }
}
