package dev.foreword.internal.score;

import static dev.foreword.internal.sort.KeySorter.key;
import static dev.foreword.internal.sort.KeySorter.record;

import dev.foreword.evaluate.TextScore;
import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.sort.KeySorter;
import dev.foreword.internal.token.Term;

/**
 * Scores a range of ids at a time, on one thread. It visits them in trie order, not text order, so
 * that consecutive look-ups share cache lines.
 */
final class TokenScorer {
  private static final int BATCH = 256;

  // For a batch of positions: the id, the oldest id of its context, and the probability.
  // Nothing reads the oldest: storing it keeps the load that prefetches the context.
  private final int[] newest = new int[BATCH];
  private final int[] oldest = new int[BATCH];
  private final double[] found = new double[BATCH];

  private final ModelFile model;
  private final int longestContext;
  private final boolean strictBackoff;
  private final KeySorter sorter;
  private int[] ids = {};
  private long[] keys = {};
  private double[] probabilities = {};

  TokenScorer(ModelFile model) {
    this.model = model;
    this.longestContext = model.layout().order() - 1;
    this.strictBackoff = SmoothingRules.of(model.info().smoothing()).backsOffStrictly();
    this.sorter = new KeySorter(Layout.bitsFor(model.layout().terms()));
  }

  /** Scores the ids from {@code from} to {@code to}; those before them are context. */
  void score(int[] ids, int from, int to) {
    this.ids = ids;
    if (keys.length < to) {
      keys = new long[to + to / 8];
      probabilities = new double[keys.length];
    }
    resetKeys(from, to);
    sortByWord(2, from, to);
    sortByWord(1, from, to);
    for (int first = from; first < to; first += BATCH) {
      int count = Math.min(BATCH, to - first);
      fetch(first, count);
      scoreFetched(first, count);
      store(first, count);
    }
  }

  private void resetKeys(int from, int to) {
    for (int at = from; at < to; at++) {
      keys[at] = at;
    }
  }

  private void sortByWord(int back, int from, int to) {
    for (int i = from; i < to; i++) {
      keys[i] = key(ids[Math.max(0, record(keys[i]) - back)], record(keys[i]));
    }
    sorter.sort(keys, from, to);
  }

  /** The positions are far apart. In a loop of reads alone, their cache misses overlap. */
  private void fetch(int first, int count) {
    for (int i = 0; i < count; i++) {
      int at = record(keys[first + i]);
      newest[i] = ids[at];
      oldest[i] = ids[Math.max(0, at - longestContext)];
    }
  }

  private void scoreFetched(int first, int count) {
    ContextMatch match = null;
    for (int i = 0, before = 0; i < count; i++) {
      int at = record(keys[first + i]);
      int start = contextStart(ids, at);
      match = model.match(ids, start, at, match, shared(at, before, at - start));
      found[i] = newest[i] == Term.GAP ? 1 : probability(match, newest[i]);
      before = at;
    }
  }

  private void store(int first, int count) {
    for (int i = 0; i < count; i++) {
      probabilities[record(keys[first + i])] = found[i];
    }
  }

  /** The score of a part of the range that was last scored. */
  TextScore sum(int from, int to) {
    double log10 = 0;
    double product = 1;
    double unknownLog10 = 0;
    int tokens = 0;
    int ends = 0;
    int unknown = 0;
    for (int at = from; at < to; at++) {
      // A logarithm is slow, so one is taken only when the product nears the end of its range.
      product *= probabilities[at];
      if (product < 1e-100 || product > 1e100) {
        log10 += Math.log10(product);
        product = 1;
      }
      tokens += ids[at] == Term.GAP ? 0 : 1;
      ends += ids[at] == Term.BOUNDARY ? 1 : 0;
      if (ids[at] == Term.UNKNOWN) {
        unknown++;
        unknownLog10 += Math.log10(probabilities[at]);
      }
    }
    return tokens == 0
        ? TextScore.EMPTY
        : new TextScore(log10 + Math.log10(product), tokens, ends, unknown, unknownLog10);
  }

  /** Where a position's context starts: nothing before its sentence counts. */
  int contextStart(int[] ids, int at) {
    int start = Math.max(0, at - 1);
    while (start > Math.max(0, at - longestContext) && ids[start] != Term.BOUNDARY) {
      start--;
    }
    return start;
  }

  /** The length of the common suffix of the contexts of two positions. */
  private int shared(int at, int other, int most) {
    int shared = 0;
    while (shared < Math.min(most, other) && ids[at - 1 - shared] == ids[other - 1 - shared]) {
      shared++;
    }
    return shared;
  }

  private double probability(ContextMatch match, int id) {
    // Under mle the back-off weights only put the contexts in order.
    return match.probability(id) / (strictBackoff ? match.backoffTo(match.lengthFor(id)) : 1);
  }
}
