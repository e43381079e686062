package dev.foreword.evaluate;

import static dev.foreword.work.KeySorter.key;
import static dev.foreword.work.KeySorter.record;

import dev.foreword.model.Smoothing;
import dev.foreword.model.format.ContextMatch;
import dev.foreword.model.format.ModelFile;
import dev.foreword.text.token.Term;
import dev.foreword.work.KeySorter;

/**
 * Scores a stretch of ids at a time, on one thread. It visits them in the order of the model's
 * trie, not of the text, so that each search finds its way in the cache from the one before.
 */
final class TokenScores {
  private final ModelFile model;
  private final int longestContext;
  private final boolean ranksOnly;
  private final KeySorter sorter;
  private int[] ids = {};
  private long[] keys = {};
  private double[] log10 = {};

  TokenScores(ModelFile model) {
    this.model = model;
    this.longestContext = model.layout().order() - 1;
    this.ranksOnly = model.info().smoothing() == Smoothing.MLE;
    this.sorter = new KeySorter(model.layout().terms());
  }

  /** Scores the ids from {@code from} to {@code to}; those before them are context. */
  void score(int[] ids, int from, int to) {
    this.ids = ids;
    if (keys.length < to) {
      keys = new long[ids.length];
      log10 = new double[ids.length];
    }
    for (int at = from; at < to; at++) {
      keys[at] = key(ids[Math.max(0, at - 2)], at);
    }
    sorter.sort(keys, from, to);
    for (int i = from; i < to; i++) {
      keys[i] = key(ids[Math.max(0, record(keys[i]) - 1)], record(keys[i]));
    }
    sorter.sort(keys, from, to);
    ContextMatch match = null;
    for (int i = from, previous = 0; i < to; previous = record(keys[i++])) {
      int at = record(keys[i]);
      int start = contextStart(ids, at);
      match = model.match(ids, start, at, match, shared(at, previous, at - start));
      log10[at] = ids[at] == Term.GAP ? 0 : Math.log10(probability(match, ids[at]));
    }
  }

  /** The score of a part of that stretch. */
  TextScore sum(int from, int to) {
    double sum = 0;
    double unknownSum = 0;
    int tokens = 0;
    int ends = 0;
    int unknown = 0;
    for (int at = from; at < to; at++) {
      sum += log10[at];
      tokens += ids[at] == Term.GAP ? 0 : 1;
      ends += ids[at] == Term.BOUNDARY ? 1 : 0;
      if (ids[at] == Term.UNKNOWN) {
        unknown++;
        unknownSum += log10[at];
      }
    }
    return tokens == 0 ? TextScore.EMPTY : new TextScore(sum, tokens, ends, unknown, unknownSum);
  }

  /** Where the context of a place starts: nothing before its sentence counts. */
  int contextStart(int[] ids, int at) {
    int start = Math.max(0, at - 1);
    while (start > Math.max(0, at - longestContext) && ids[start] != Term.BOUNDARY) {
      start--;
    }
    return start;
  }

  /** How many of the ids before two places are the same. */
  private int shared(int at, int other, int most) {
    int shared = 0;
    while (shared < Math.min(most, other) && ids[at - 1 - shared] == ids[other - 1 - shared]) {
      shared++;
    }
    return shared;
  }

  private double probability(ContextMatch match, int id) {
    // Under mle the back-off weights only put the contexts in order.
    return match.probability(id) / (ranksOnly ? match.backoffTo(match.lengthFor(id)) : 1);
  }
}
