package dev.foreword.predict;

import dev.foreword.model.format.BestWords;
import dev.foreword.model.format.ContextMatch;
import dev.foreword.model.format.TopWords;
import dev.foreword.model.format.Variants;
import dev.foreword.model.format.Vocabulary;
import dev.foreword.predict.slips.Prefix;
import dev.foreword.predict.slips.Reading;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** What the n-gram model says about one place in a text. */
final class ModelSource implements Source, IntPredicate {
  private final Vocabulary vocabulary;
  private final WordCache words;
  private final ContextMatch match;
  private final Query.@Nullable Typed typed;

  /** The words that the last search let in, each with the weight of its likeliest reading. */
  private final Map<Integer, Double> weights = new HashMap<>();

  private double weight;

  /** Where nothing was typed, every word fits. */
  ModelSource(
      Vocabulary vocabulary, WordCache words, ContextMatch match, Query.@Nullable Typed typed) {
    this.vocabulary = vocabulary;
    this.words = words;
    this.match = match;
    this.typed = typed;
  }

  /** The best {@code k} words that fit, best first; {@code k} is at least 1. */
  TopWords best(int k) {
    TopWords top = new TopWords(Math.min(k, vocabulary.size()));
    if (typed == null) {
      new BestWords(match, words, top).searchAll(vocabulary);
      return top.sort();
    }
    Prefix prefix = typed.prefix();
    weights.clear();
    BestWords search = new BestWords(match, this, top);
    double ceiling = 1;
    for (int slips = 0; slips <= prefix.slipsAllowed(); slips++) {
      ceiling = slips == 1 ? highestProbability() : ceiling;
      double floor = top.size() < k ? 0 : top.score(0) / ceiling;
      for (Reading reading : prefix.readings(typed.keys().trie, slips, floor)) {
        weight = reading.weight();
        if (top.mayAccept(weight * ceiling)) {
          search.search(reading.first(), reading.end(), weight);
        }
      }
    }
    return top.sort();
  }

  private double highestProbability() {
    TopWords top = new TopWords(1);
    new BestWords(match, words, top).searchAll(vocabulary);
    return top.score(0);
  }

  /** Readings come likeliest first and may overlap, so a word gets in only the first time. */
  @Override
  public boolean test(int id) {
    return words.test(id) && weights.putIfAbsent(id, weight) == null;
  }

  /** The weight of a word that the last search found. */
  double weightOf(int id) {
    return typed == null ? 1 : weights.getOrDefault(id, 1.0);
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
  public double nominate(int depth, Nominations nominations) {
    TopWords top = best(depth);
    for (int rank = 0; rank < top.size(); rank++) {
      nominations.add(words.key(top.word(rank)), weightOf(top.word(rank)));
    }
    return top.size() < depth ? 0 : top.score(depth - 1);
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
