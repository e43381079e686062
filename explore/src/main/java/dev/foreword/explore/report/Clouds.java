package dev.foreword.explore.report;

import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.Step;
import dev.foreword.explore.ngrams.Ngram;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The top words with and without stop words, whichever way the text was cleaned. */
final class Clouds {
  private static final int SIZE = 100;

  private final Cleaning cleaning;

  /** By term, since stemming can give a stop word and another word the same one. */
  private final Map<String, Long> usesAsStopWord = new HashMap<>();

  Clouds(Cleaning cleaning) {
    this.cleaning = cleaning;
  }

  void addStopWord(String term, long uses) {
    if (term.codePointCount(0, term.length()) >= cleaning.minLength()) {
      usesAsStopWord.merge(term, uses, Long::sum);
    }
  }

  boolean isStopWord(String term) {
    return usesAsStopWord.containsKey(term);
  }

  /** Takes all the terms, the most frequent first. */
  void add(Analysis analysis, Iterable<Ngram> terms) {
    Map<String, Long> counted = new HashMap<>();
    for (Ngram term : terms) {
      if (counted.size() < SIZE + usesAsStopWord.size()
          || usesAsStopWord.containsKey(term.words())) {
        counted.put(term.words(), term.count());
      }
    }
    boolean removed = cleaning.takes(Step.STOP_WORDS);
    Map<String, Long> other = new HashMap<>(counted);
    usesAsStopWord.forEach((term, uses) -> other.merge(term, removed ? uses : -uses, Long::sum));
    List<Ngram> with = top(removed ? other : counted);
    List<Ngram> without = usesAsStopWord.isEmpty() ? List.of() : top(removed ? counted : other);
    with.forEach(word -> analysis.add(Topic.CLOUD_WITH_STOP_WORDS, word.words(), word.count()));
    without.forEach(
        word -> analysis.add(Topic.CLOUD_WITHOUT_STOP_WORDS, word.words(), word.count()));
    String finding = "The most frequent " + (with.size() == 1 ? "word is " : "words are ");
    analysis.find(
        Topic.CLOUD_WITH_STOP_WORDS,
        finding
            + firstThree(with)
            + (without.isEmpty() ? "." : "; without stop words, " + firstThree(without) + "."));
    if (without.isEmpty()) {
      analysis.note(
          Topic.CLOUD_WITHOUT_STOP_WORDS,
          usesAsStopWord.isEmpty()
              ? "No stop word known for the language “%s” occurs, so there is one cloud."
                  .formatted(cleaning.text().language())
              : "Every word is a stop word, so there is one cloud.");
    }
  }

  private static List<Ngram> top(Map<String, Long> counts) {
    WordGroup group = new WordGroup(SIZE);
    counts.forEach(
        (word, count) -> {
          if (count > 0) {
            group.add(word, count);
          }
        });
    return group.top();
  }

  private static String firstThree(List<Ngram> words) {
    return Prose.quoteFirst(3, words.stream().map(Ngram::words));
  }
}
