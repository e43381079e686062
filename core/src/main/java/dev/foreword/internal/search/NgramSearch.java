package dev.foreword.internal.search;

import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.Vocabulary;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Finds the n-grams' best words in one context, among those that fit what was typed. */
public final class NgramSearch {
  private final Vocabulary vocabulary;
  private final IntPredicate words;
  private final ContextMatch match;
  private final @Nullable PrefixQuery typed;

  private @Nullable PrefixSearch lastSearch;

  /** Where nothing was typed, every word fits. */
  public NgramSearch(
      Vocabulary vocabulary, IntPredicate words, ContextMatch match, @Nullable PrefixQuery typed) {
    this.vocabulary = vocabulary;
    this.words = words;
    this.match = match;
    this.typed = typed;
  }

  /**
   * The best {@code k} words that fit, best first; any that score below the floor may be missed.
   */
  public TopK best(int k, double floor) {
    return fill(new TopK(Math.min(k, vocabulary.size())), floor);
  }

  /** The same, against the words that are in the top already. */
  public TopK fill(TopK top, double floor) {
    if (typed != null) {
      lastSearch = new PrefixSearch(vocabulary, words, match, typed, top);
      return lastSearch.run(floor);
    }
    new TopKSearch(match, words, top).searchAll(vocabulary);
    return top.sort();
  }

  /** The weight of a word that the last search found. */
  public double weightOf(int id) {
    return lastSearch == null ? 1 : lastSearch.weightOf(id);
  }
}
