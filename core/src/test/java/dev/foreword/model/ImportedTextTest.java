package dev.foreword.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foreword.evaluate.Scorer;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Shrinker;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How models from other tools read raw text. */
class ImportedTextTest {
  private static final String LOWER =
      """
      we know that owls hunt mice
      i think that i don't mind
      i think that i don't mind
      i think so
      """;

  private static final String MIXED =
      """
      The owl said , " hello there " to Mr. Oak .
      The owl may go in May next year .
      the fox may go -- slowly , in 1999 only .
      The fox saw the hen .
      We like Paris !
      """;

  @TempDir Path folder;

  @Test
  void lowerCaseWordsServeTextWithCapitalsAndPunctuation() throws IOException {
    Model model = imported(Arpa.create(), LOWER);
    assertThat(model.info().text()).isEqualTo(TextSettings.of("en").wordsOnly());
    assertThat(next(model, "Well. We know, that \"Owls")).startsWith("hunt");
    assertThat(next(model, "I think that")).startsWith("I");
    assertThat(next(model, "I don’t")).startsWith("mind");
    assertThat(next(model, "Owls hunt mice.")).startsWith("I", "We");
  }

  @Test
  void upperCaseWordsAreSuggestedAsPeopleWriteThem() throws IOException {
    Model upper = imported(Arpa.create(), LOWER.toUpperCase(Locale.ROOT));
    Model lower = imported(Arpa.create(), LOWER);
    for (String typed : List.of("", "We know, that", "I THINK that", "owls", "nothing known")) {
      assertThat(Predictor.of(upper).next(typed, 20))
          .isEqualTo(Predictor.of(lower).next(typed, 20));
    }
  }

  @Test
  void theLanguageDecidesLetterCase() throws IOException {
    Model turkish = imported(Arpa.create().language("tr"), "BU ILIK İNCİ");
    assertThat(next(turkish, "bu")).startsWith("ılık");
    assertThat(next(turkish, "Ilık")).startsWith("inci");
    Model german = imported(Arpa.create().language("de"), "DIE GROßE STRAßE");
    assertThat(next(german, "Die große")).startsWith("straße");
  }

  @Test
  void mixedCaseKeepsItsDistinctions() throws IOException {
    Model model = imported(Arpa.create(), MIXED);
    assertThat(model.info().text()).isEqualTo(TextSettings.of("en"));
    assertThat(next(model, "see you in May")).startsWith("next");
    assertThat(next(model, "it may")).startsWith("go");
    assertThat(next(model, "The owl may go in")).startsWith("May");
    assertThat(next(model, "The owl")).contains("may").doesNotContain("May");
    assertThat(next(model, "WE LIKE")).startsWith("Paris");
    assertThat(next(model, "the")).startsWith("owl");
  }

  @Test
  void noWordIsSuggestedInTwoSpellings() throws IOException {
    List<Suggestion> all = Predictor.of(imported(Arpa.create(), MIXED)).next("", 100);
    assertThat(all).extracting(Suggestion::word).startsWith("The", "We").doesNotHaveDuplicates();
  }

  @Test
  void punctuationNumbersAndAbbreviationsAreContext() throws IOException {
    Model model = imported(Arpa.create(), MIXED);
    assertThat(next(model, "The owl said, “")).startsWith("hello");
    assertThat(next(model, "\"hello there\"")).startsWith("to");
    assertThat(next(model, "may go—")).startsWith("slowly");
    assertThat(next(model, "slowly, in 2004")).startsWith("only");
    assertThat(next(model, "to Mr.")).startsWith("Oak");
  }

  @Test
  void tokensThatAreNoWordAreNeverSuggested() throws IOException {
    Model model = imported(Arpa.create(), "so [noise] <sil> ++um++ -pau- 's a@b.example 42 well");
    assertThat(Predictor.of(model).next("so", 100))
        .extracting(Suggestion::word)
        .containsExactlyInAnyOrder("so", "well");
  }

  @Test
  void completionFindsWordsInAnyCase() throws IOException {
    Predictor upper = Predictor.of(imported(Arpa.create(), LOWER.toUpperCase(Locale.ROOT)));
    assertThat(upper.complete("Owls hu", 3)).extracting(Suggestion::word).startsWith("hunt");
    assertThat(upper.complete("I thnik", 3)).extracting(Suggestion::word).startsWith("think");
    Predictor mixed = Predictor.of(imported(Arpa.create(), MIXED));
    assertThat(mixed.complete("go in m", 3))
        .extracting(Suggestion::word)
        .containsExactly("May", "Mr");
    assertThat(mixed.complete("The fox ma", 3)).extracting(Suggestion::word).containsExactly("may");
  }

  @Test
  void pretokenizedTextIsScoredAsTheFileSaysAndRawTextAsItsTokens() throws IOException {
    PlainArpa source = PlainArpa.parse(foreignArpa(MIXED));
    Model model = imported(Arpa.create(), MIXED);
    List<String> tokens =
        List.of("<s>", "The", "owl", "may", "go", "in", "May", "--", "<unk>", ".", "</s>");
    double expected = 0;
    for (int end = 2; end <= tokens.size(); end++) {
      expected += source.logProbability(tokens.subList(Math.max(0, end - 3), end));
    }
    assertThat(
            Scorer.of(model).pretokenized(true).score("The owl may go in May -- paris .").log10())
        .isCloseTo(expected, within(0.002));
    assertThat(Scorer.of(model).score("the owl may go in May—Rome.").log10())
        .isCloseTo(expected, within(0.002));
  }

  @Test
  void shrinkingKeepsTokensAndTheirReading() throws IOException {
    Model whole = imported(Arpa.create(), MIXED.repeat(3) + LOWER);
    Path path = folder.resolve("small.fwm");
    Shrinker.create().shrink(whole, whole.info().bytes() - 200, path);
    Model small = Model.open(path);
    assertThat(next(small, "see you in May")).startsWith("next");
    assertThat(next(small, "it may")).startsWith("go");
    assertThat(PlainArpa.exported(small)).contains("\tThe\t", "\tthe\t");
  }

  @Test
  void pretokenizedChangesNothing() throws IOException {
    Model model = imported(Arpa.create().pretokenized(), MIXED);
    assertThat(model.info().text()).isEqualTo(TextSettings.of("en").pretokenized());
    assertThat(next(model, "the")).startsWith("fox");
    assertThat(next(model, "there \" to")).startsWith("Mr.");
  }

  @Test
  void everyTokenKeepsItsProbabilitiesAndItsSpellingOnExport() throws IOException {
    for (String tokens :
        List.of(LOWER.toUpperCase(Locale.ROOT), MIXED + "[noise] <S> `` '' 7 <gap>")) {
      PlainArpa source = PlainArpa.parse(foreignArpa(tokens));
      Model model = imported(Arpa.create().language("fi"), tokens);
      source.assertSameScores(model, 0.001);
      String exported = PlainArpa.exported(model);
      assertThat(PlainArpa.parse(exported).probabilities.keySet())
          .isEqualTo(source.probabilities.keySet());
      Model again = PlainArpa.imported(Arpa.create(), exported, folder);
      assertThat(again.info().text()).isEqualTo(model.info().text());
      assertThat(next(again, "The")).isEqualTo(next(model, "The"));
    }
  }

  private Model imported(Arpa settings, String tokens) throws IOException {
    return PlainArpa.imported(settings, foreignArpa(tokens), folder);
  }

  /** What a tool that takes tokens as they are would write. */
  private String foreignArpa(String tokens) throws IOException {
    Path path = folder.resolve("trained.fwm");
    Trainer.create()
        .order(3)
        .text(TextSettings.of("en").pretokenized())
        .train(Corpus.ofText(tokens), path);
    String arpa = PlainArpa.exported(Model.open(path));
    return arpa.substring(arpa.indexOf("\\data\\"));
  }

  private static List<String> next(Model model, String typed) {
    return Predictor.of(model).next(typed, 3).stream().map(Suggestion::word).toList();
  }
}
