package dev.foreword.predict;

import dev.foreword.model.format.BestWords;
import dev.foreword.model.format.ContextMatch;
import dev.foreword.model.format.TopWords;
import dev.foreword.model.format.Variants;
import dev.foreword.model.format.Vocabulary;
import org.jspecify.annotations.Nullable;

/** What the n-gram model says about one place in a text. */
final class ModelSource implements Source {
  private final Vocabulary vocabulary;
  private final WordCache words;
  private final ContextMatch match;
  private final Query.@Nullable Typed typed;

  private @Nullable PrefixSearch lastSearch;

  /** Where nothing was typed, every word fits. */
  ModelSource(
      Vocabulary vocabulary, WordCache words, ContextMatch match, Query.@Nullable Typed typed) {
    this.vocabulary = vocabulary;
    this.words = words;
    this.match = match;
    this.typed = typed;
  }

  /**
   * The best {@code k} words that fit, best first; any that score below the floor may be missed.
   */
  TopWords best(int k, double floor) {
    int size = Math.min(k, vocabulary.size());
    if (typed != null) {
      lastSearch = new PrefixSearch(vocabulary, words, match, typed, size);
      return lastSearch.run(floor);
    }
    TopWords top = new TopWords(size);
    new BestWords(match, words, top).searchAll(vocabulary);
    return top.sort();
  }

  /** The weight of a word that the last search found. */
  double weightOf(int id) {
    return lastSearch == null ? 1 : lastSearch.weightOf(id);
  }

  @Override
  public double trust() {
    return 1;
  }

  @Override
  public double probability(String key) {
    int id = id(key);
    return id < vocabulary.firstWord() ? 0 : match.probability(id);
  }

  @Override
  public double nominate(int depth, double floor, Nominations nominations) {
    TopWords top = best(depth, floor);
    for (int rank = 0; rank < top.size(); rank++) {
      nominations.add(vocabulary.key(top.word(rank)), weightOf(top.word(rank)));
    }
    return Math.max(floor, top.size() < depth ? 0 : top.score(depth - 1));
  }

  @Override
  public int contextLength(String key) {
    return match.lengthFor(id(key));
  }

  /** The term that stands for this key here. */
  int id(String key) {
    return Variants.likeliest(match, vocabulary.id(key));
  }
}
