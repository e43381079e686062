package dev.foreword.english;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.token.Term;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnglishTest {
  private final Model model = English.model();
  private final Vocabulary vocabulary = ModelAccess.file(model).vocabulary();

  @ParameterizedTest
  @CsvSource({
    "it was one of, the",
    "We flew to New, York",
    "She lives in the United, States",
    "Merry, Christmas"
  })
  void predictsTheObviousWord(String text, String word) {
    assertThat(next(text, 1)).containsExactly(word);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "</s>", "</s> i", "the", "in the", "the u.s", "watch tv", "get em"})
  void probabilitiesSumToOne(String context) {
    assertSumsToOne(after(context));
  }

  @Test
  void probabilitiesSumToOneAfterRandomWords() {
    Random random = new Random(1);
    for (int i = 0; i < 30; i++) {
      int[] ids = {id("the"), random.nextInt(vocabulary.firstWord(), vocabulary.size())};
      assertSumsToOne(ModelAccess.file(model).match(ids, 0, ids.length));
    }
  }

  @Test
  void anUnknownWordIsPossible() {
    assertThat(after("one of").probability(Term.UNKNOWN)).isBetween(1e-6, 0.02);
  }

  @Test
  void hasNoFillersOrLoneLetters() {
    for (String spoken : "uh um er ah uh-huh a. s. t g.'s 'em dogs' <s>".split(" ", -1)) {
      assertThat(id(spoken)).as(spoken).isEqualTo(Term.UNKNOWN);
    }
  }

  @Test
  void spelledAbbreviationsAreWordsAndContext() {
    assertThat(next("the president of the", 300)).contains("U.S");
    assertThat(next("They work for the U.S.", 30)).contains("government");
    assertThat(next("He lives in Washington", 3)).contains("D.C");
  }

  @Test
  void wordsHaveTheirUsualCase() {
    String spellings =
        "I I'm I'll Monday Mondays London London's American Americans TV TVs Mr O'Brien McCain "
            + "Jennifer iPhone African-American may march bill bill's us in was does who it's let's "
            + "o'clock world year's children's kidding nicer blogging gonna ex-wife a.m";
    for (String spelling : spellings.split(" ", -1)) {
      assertThat(vocabulary.spelling(id(spelling.toLowerCase(Locale.ROOT)))).isEqualTo(spelling);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "recieve, receive",
    "definately, definitely",
    "tommorow, tomorrow",
    "goverment, government",
    "teh, the"
  })
  void aTypoOfACommonWordDoesNotRiseByBeingTyped(String typed, String meant) {
    Predictor predictor = Predictor.of(model);
    String text = "I will " + typed + " it. You will ";

    assertThat(predictor.complete(text + typed.substring(0, 2), 3))
        .extracting(Suggestion::word)
        .doesNotContain(typed);
    assertThat(predictor.complete(text + typed, 3)).extracting(Suggestion::word).contains(meant);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Recieve", "Jonh", "Okonkwo", "kubernetes", "brb", "simmer", "podcasts"})
  void namesAndRareWordsStillRise(String word) {
    String text = "We talked about " + word + " today. More about " + word.substring(0, 3);

    assertThat(Predictor.of(model).complete(text, 1))
        .extracting(Suggestion::word)
        .containsExactly(word);
  }

  @Test
  void offensiveWordsAreNotSuggested() {
    assertThat(next("what the", 20)).hasSize(20).doesNotContain("fuck", "hell");
  }

  @Test
  void closingOneModelLeavesTheOthersOpen() {
    English.model().close();
    model.verify();
    assertThat(next("one of", 1)).containsExactly("the");
  }

  private void assertSumsToOne(ContextMatch context) {
    double sum =
        IntStream.range(Term.UNKNOWN, vocabulary.size()).mapToDouble(context::probability).sum();
    assertThat(sum).isCloseTo(1, within(0.002));
  }

  private List<String> next(String text, int k) {
    return Predictor.of(model).next(text, k).stream().map(Suggestion::word).toList();
  }

  private ContextMatch after(String words) {
    int[] ids =
        Arrays.stream(words.split(" ", -1))
            .filter(word -> !word.isEmpty())
            .mapToInt(word -> word.equals("</s>") ? Term.BOUNDARY : id(word))
            .toArray();
    return ModelAccess.file(model).match(ids, 0, ids.length);
  }

  private int id(String key) {
    return vocabulary.id(key);
  }
}
