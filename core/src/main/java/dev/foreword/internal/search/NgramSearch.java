package dev.foreword.internal.search;

import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.source.Source;
import dev.foreword.predict.Query;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** What the n-gram model says about one place in a text. */
public final class NgramSearch implements Source {
  private final Vocabulary vocabulary;
  private final IntPredicate words;
  private final ContextMatch match;
  private final Query.@Nullable Typed typed;

  private @Nullable PrefixSearch lastSearch;

  /** Where nothing was typed, every word fits. */
  public NgramSearch(
      Vocabulary vocabulary, IntPredicate words, ContextMatch match, Query.@Nullable Typed typed) {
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

  @Override
  public double trust() {
    return 1;
  }

  @Override
  public double probability(String key, int id) {
    return id < vocabulary.firstWord() ? 0 : match.probability(id);
  }

  @Override
  public double nominate(int depth, double floor, Nominations nominations) {
    TopK top = best(depth, floor);
    for (int rank = 0; rank < top.size(); rank++) {
      nominations.add(vocabulary.key(top.word(rank)), weightOf(top.word(rank)));
    }
    return Math.max(floor, top.size() < depth ? 0 : top.score(depth - 1));
  }

  @Override
  public int contextLength(String key, int id) {
    return match.lengthFor(id);
  }
}
