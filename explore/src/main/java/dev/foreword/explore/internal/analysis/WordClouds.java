package dev.foreword.explore.internal.analysis;

import dev.foreword.explore.internal.clean.StopWordVariants;
import dev.foreword.explore.internal.html.Prose;
import dev.foreword.explore.internal.ngrams.RankedNgrams;
import dev.foreword.explore.ngrams.Ngram;
import dev.foreword.explore.report.Topic;
import dev.foreword.internal.count.NgramCounts;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.ArrayList;
import java.util.List;

/** The top words with and without stop words, whichever way the text was cleaned. */
final class WordClouds {
  private static final int SIZE = 100;

  private WordClouds() {}

  static void add(AnalysisBuilder analysis, StopWordVariants texts, String language) {
    List<Ngram> with = top(texts.with());
    List<Ngram> without = texts.terms().isEmpty() ? List.of() : top(texts.without());
    with.forEach(word -> analysis.add(Topic.CLOUD_WITH_STOP_WORDS, word.words(), word.count()));
    without.forEach(
        word -> analysis.add(Topic.CLOUD_WITHOUT_STOP_WORDS, word.words(), word.count()));
    String finding = "The most frequent " + (with.size() == 1 ? "word is " : "words are ");
    analysis.addFinding(
        Topic.CLOUD_WITH_STOP_WORDS,
        finding
            + firstThree(with)
            + (without.isEmpty() ? "." : "; without stop words, " + firstThree(without) + "."));
    if (without.isEmpty()) {
      analysis.addNote(
          Topic.CLOUD_WITHOUT_STOP_WORDS,
          texts.terms().isEmpty()
              ? "No stop word known for the language “%s” occurs, so none can be left out."
                  .formatted(language)
              : "Every word is a stop word, so there is nothing to show without them.");
    }
  }

  private static List<Ngram> top(TokenizedCorpus text) {
    try (RankedNgrams words = new RankedNgrams(1, SIZE, text, 1)) {
      NgramCounts.visitWords(text, words.newVisitor());
      words.finish();
      List<Ngram> top = new ArrayList<>();
      words.forEach(top::add);
      return top;
    }
  }

  private static String firstThree(List<Ngram> words) {
    return Prose.quoteFirst(3, words.stream().map(Ngram::words));
  }
}
