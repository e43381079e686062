package dev.foreword.internal.search;

import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.typo.FuzzyPrefix;
import dev.foreword.internal.typo.PrefixMatch;
import dev.foreword.internal.typo.TypoWeights;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Finds exactly a model's best words for a typed prefix, by probability times weight.
 *
 * <p>Exact prefixes are searched first, and set the threshold. To pass it in spite of a typo, a
 * word must be very likely. The few that are get tried one by one. What all others can reach is
 * then so low that most kinds of typo need not be looked for in the trie, and often none.
 */
final class PrefixSearch implements IntPredicate {
  /** Words from this probability up are tried one by one. Most contexts have about 20. */
  private static final double LIKELY = 0.005;

  private final Vocabulary vocabulary;
  private final IntPredicate words;
  private final ContextMatch match;
  private final FuzzyPrefix prefix;
  private final VocabularyTrie keys;
  private final TopK top;
  private final TopKSearch ranges;

  /** The corrections that entered the top k, each with the highest typo weight found for it. */
  private final Map<Integer, Double> weights = new HashMap<>();

  /** The words that start with exactly what was typed. */
  private final PrefixMatch exact;

  private double weight;
  private double floor;

  PrefixSearch(
      Vocabulary vocabulary, IntPredicate words, ContextMatch match, PrefixQuery typed, TopK top) {
    this.vocabulary = vocabulary;
    this.words = words;
    this.match = match;
    this.prefix = typed.prefix();
    this.exact = typed.exact();
    this.keys = typed.keys();
    this.top = top;
    this.ranges = new TopKSearch(match, this, top);
  }

  /** The words, best first. Any that score below the floor may be missed. */
  TopK run(double floor) {
    this.floor = floor;
    search(0, 1);
    if (prefix.maxTypos() > 0) {
      double likely = Math.max(LIKELY, threshold() / TypoWeights.likeliest(1) * (1 - 1e-9));
      tryEachFrom(likely);
      for (int typos = 1; typos <= prefix.maxTypos(); typos++) {
        search(typos, likely);
      }
    }
    return top.sort();
  }

  double weightOf(int id) {
    return exact.contains(id) ? 1 : weights.getOrDefault(id, 1.0);
  }

  /** Matches come likeliest first and may overlap, so a word gets in only the first time. */
  @Override
  public boolean test(int id) {
    return words.test(id)
        && (weight == 1 || (!exact.contains(id) && weights.putIfAbsent(id, weight) == null));
  }

  /** Searches among the words whose probability is at most the ceiling. */
  private void search(int typos, double ceiling) {
    for (PrefixMatch found : prefix.matches(keys.trie, typos, threshold() / ceiling)) {
      weight = found.weight();
      if (weight * ceiling >= threshold()) {
        ranges.search(found.first(), found.end(), weight);
      }
    }
  }

  /** Tries each word from this probability up. A top-1 search that accepts none visits them all. */
  private void tryEachFrom(double probability) {
    TopK threshold = new TopK(1);
    threshold.add(Integer.MAX_VALUE, probability * (1 - 1e-9), 0);
    IntPredicate trial =
        new IntPredicate() {
          @Override
          public boolean test(int id) {
            if (!exact.contains(id) && prefix.mayFit(keys.letterSet(id))) {
              tryWord(id);
            }
            return false;
          }
        };
    new TopKSearch(match, trial, threshold).searchAll(vocabulary);
  }

  private void tryWord(int id) {
    weight = prefix.weightOf(keys.key(id), threshold() / match.probability(id));
    if (weight > 0) {
      ranges.search(id, id + 1, weight);
    }
  }

  private double threshold() {
    return top.isFull() ? Math.max(floor, top.score(0)) : floor;
  }
}
