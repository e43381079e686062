package dev.foreword.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.explore.clean.Cleaner;
import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.CleaningCounts;
import dev.foreword.explore.clean.Step;
import dev.foreword.explore.internal.clean.WordLists;
import dev.foreword.predict.Blocklist;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CleanerTest {
  private static final Cleaning ENGLISH = Cleaning.of("en");
  private static final String MIXED = "The 2 Owls, shit, at http://a.example/x #Night @jo 🦉 hunt";

  private static String clean(Cleaner cleaner, String text) {
    StringWriter out = new StringWriter();
    cleaner.write(Corpus.ofText(text), out);
    return out.toString();
  }

  private static String clean(Cleaning cleaning, String text) {
    return clean(Cleaner.of(cleaning), text).strip();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          STEM        | the owls at hunt
          CASE        | The Owls at hunt
          PUNCTUATION | the owls , , at hunt
          NUMBERS     | the 2 owls at hunt
          URLS        | the owls at http://a.example/x hunt
          HASHTAGS    | the owls at #night @jo hunt
          EMOJI       | the owls at 🦉 hunt
          PROFANITY   | the owls shit at hunt
          """)
  void eachStepCanBeSkipped(Step step, String expected) {
    assertThat(clean(ENGLISH.without(step), MIXED)).isEqualTo(expected);
  }

  @Test
  void aVocabularyMayOutgrowTheSpellingCache() {
    StringBuilder text = new StringBuilder();
    for (int word = 0; word < 500_000; word++) {
      text.append('w').append(word).append(word % 10 == 9 ? '\n' : ' ');
    }
    StringWriter out = new StringWriter();
    Cleaning none = Cleaning.of(new TextSettings("en", TextSettings.Tokens.PRETOKENIZED));
    CleaningCounts counts = Cleaner.of(none).threads(1).write(Corpus.ofText(text.toString()), out);
    assertThat(out.toString().contentEquals(text)).isTrue();
    assertThat(counts.kept()).isEqualTo(500_000);
  }

  @Test
  void eachTokenCountsForTheStepThatRemovedIt() {
    Cleaning all = ENGLISH.with(Step.STOP_WORDS, Step.STEM, Step.ASCII).minLength(3);
    String text = MIXED + " Cafés ox " + "x".repeat(101);
    CleaningCounts counts = Cleaner.of(all).write(Corpus.ofText(text), Writer.nullWriter());
    assertThat(clean(all, text)).isEqualTo("owl hunt cafe");
    assertThat(List.of(counts.tokens(), counts.kept())).containsExactly(15L, 3L);
    assertThat(List.of(Step.values()).stream().map(counts::removed))
        .containsExactly(2L, 1L, 1L, 2L, 1L, 1L, 1L, 2L, 0L, 0L, 0L, 1L);
    assertThat(List.of(Step.CASE, Step.STEM, Step.ASCII).stream().map(counts::changed))
        .containsExactly(2L, 2L, 1L);
  }

  @ParameterizedTest
  @CsvSource({
    "en, The U.S. owls were running, u.s owl run",
    "de-AT, Die Katzen und die Häuser, katz haus",
    "da, Og hundene løber, hund løb",
    "fi, Ja taloissa on kirjoja, talo kirj",
    "ru, И её красивые книги, красив книг",
    "nb, Og bilene, bil"
  })
  void stopWordsAndStemsFollowTheLanguage(String language, String text, String expected) {
    assertThat(clean(Cleaning.of(language).with(Step.STOP_WORDS, Step.STEM), text))
        .isEqualTo(expected);
  }

  @Test
  void aMissingStemmerOrListIsRefused() {
    assertThatThrownBy(() -> clean(Cleaning.of("sw").with(Step.STEM), ""))
        .hasMessageContaining("no stemmer for the language 'sw'");
    assertThatThrownBy(() -> clean(Cleaning.of("sw").with(Step.STOP_WORDS), ""))
        .hasMessageContaining("Cleaning.stopWords");
    assertThat(clean(Cleaning.of("sw").stopWords(List.of("NA")), "paka na mbwa"))
        .isEqualTo("paka mbwa");
  }

  @Test
  void stopWordsAndStemsIgnoreTheCaseThatIsKept() {
    Cleaning cleaning = ENGLISH.without(Step.CASE).with(Step.STOP_WORDS, Step.STEM);
    assertThat(clean(cleaning, "The Running PONIES aren’t HAPPY")).isEqualTo("Run PONI HAPPI");
  }

  @Test
  void asciiTransliteratesEveryScript() {
    Cleaning ascii = ENGLISH.with(Step.ASCII).without(Step.EMOJI, Step.PUNCTUATION);
    assertThat(clean(ascii, "Straße smørrebrød Москва 北京 🦉 “naïve”"))
        .isEqualTo("strasse smorrebrod moskva beijing \" naive \"");
  }

  @Test
  void theMinimumLengthIsInCodePoints() {
    assertThat(clean(ENGLISH.minLength(3), "où été 𐐨𐐩 it's a")).isEqualTo("été it's");
  }

  @Test
  void aKeptHashtagIsStillCheckedForOffence() {
    Cleaning cleaning =
        ENGLISH.without(Step.HASHTAGS).offensiveWords(Blocklist.none().blocking(List.of("darn")));
    assertThat(clean(cleaning, "#darn darned #fine shit")).isEqualTo("#fine shit");
  }

  @Test
  void gapsAreMarkedOnlyOnRequest() {
    String text = "Well, 2 owls. 42!\nHunt";
    assertThat(clean(Cleaner.of(ENGLISH), text)).isEqualTo("well owls\nhunt\n");
    assertThat(clean(Cleaner.of(ENGLISH).markingGaps(), text))
        .isEqualTo("well <gap> owls\n<gap>\nhunt\n");
    assertThat(clean(Cleaner.of(ENGLISH.joiningGaps()).markingGaps(), text))
        .isEqualTo("well owls\nhunt\n");
  }

  @Test
  void pretokenizedTextChangesOnlyAsAsked() {
    Cleaning asItIs = Cleaning.of(TextSettings.of("en").pretokenized());
    assertThat(clean(asItIs, "The  <s> shit, shit 42")).isEqualTo("The <s> shit, shit 42");
    assertThat(clean(asItIs.with(Step.STOP_WORDS), "The owls.")).isEqualTo("owls.");
  }

  @Test
  void threadsAndLongLinesChangeNothing() {
    String lines = Texts.random(1, 30_000, 500).replaceAll("\n+", "\n").strip();
    String text = lines + "\n" + lines.replace('\n', ' ') + "\n";
    assertThat(clean(Cleaner.of(ENGLISH).threads(3), text).equals(text)).isTrue();
  }

  @Test
  void listsAreReadAsPeopleSaveThem() {
    Corpus list =
        Texts.piped("\uFEFF# mine\r\n one \r\n\"two\", isn’t;four/MS\n\nfive six | remark");
    assertThat(WordLists.entries(list)).containsExactly("one", "two", "isn't", "four", "five six");
    assertThatThrownBy(() -> WordLists.words(Texts.piped("\n"))).hasMessageContaining("no words");
  }
}
