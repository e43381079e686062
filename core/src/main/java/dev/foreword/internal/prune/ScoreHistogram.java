package dev.foreword.internal.prune;

import dev.foreword.internal.model.Header;
import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.Quantizer;
import dev.foreword.internal.token.Term;
import java.io.Serializable;
import java.util.List;

/** A histogram of pruning scores, which estimates the size of the file at each threshold. */
public final class ScoreHistogram implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final int BUCKETS = PruningScores.ALWAYS + 2;

  private final long[] terms = new long[BUCKETS];
  private final long[] textBytes = new long[BUCKETS];
  private final long[] contexts = new long[BUCKETS];
  private final long[] entries = new long[BUCKETS];
  private final long[] leaves = new long[BUCKETS];
  private final long[] leafWords = new long[BUCKETS];
  private final long[][] columns = {terms, textBytes, contexts, entries, leaves, leafWords};

  /** Adds a range of the tree's contexts. */
  void add(ContextTree tree, PruningScorer scorer, int from, int to) {
    for (int entry = tree.firstEntry[from]; entry < tree.firstEntry[to]; entry++) {
      entries[scorer.entryScores[entry]]++;
    }
    for (int context = from; context < to; context++) {
      contexts[scorer.contextScores[context]]++;
      for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
        leaves[scorer.leafScores[leaf]]++;
        leafWords[scorer.leafScores[leaf]] += tree.order - 1 - tree.depth[context];
      }
    }
  }

  /** Adds the histogram of other shards, and returns this one. */
  public ScoreHistogram add(ScoreHistogram other) {
    for (int column = 0; column < columns.length; column++) {
      for (int score = 0; score < BUCKETS; score++) {
        columns[column][score] += other.columns[column][score];
      }
    }
    return this;
  }

  /** Adds the vocabulary after all shards, and makes the counts cumulative from the top. */
  void finish(List<Term> vocabulary, PruningScores scores) {
    for (int id = 0; id < vocabulary.size(); id++) {
      Term term = vocabulary.get(id);
      int copies = term.key().equals(term.spelling()) ? 1 : 2;
      terms[scores.wordScores[id]]++;
      textBytes[scores.wordScores[id]] += (long) copies * term.keyBytes().length;
    }
    for (long[] sums : columns) {
      for (int score = PruningScores.ALWAYS; score >= 0; score--) {
        sums[score] += sums[score + 1];
      }
    }
  }

  /** The size of a file that keeps all from this score up, to within a tenth or so. */
  double bytes(int minScore, Quantizer quantizer) {
    int wordBits = Layout.bitsFor(terms[minScore] - 1);
    // A term has an offset, two hash slots, a unigram and a root; a context, a header and a link.
    double termBits =
        Layout.bitsFor(textBytes[minScore])
            + 2.0 * wordBits
            + 17
            + Layout.bitsFor(32 * entries[minScore]);
    double contextBits = 44 + wordBits;
    // Top words and block maxima add about a tenth to the entries.
    double entryBits = 1.1 * (wordBits + quantizer.bits());
    double bits =
        terms[minScore] * termBits
            + contexts[minScore] * contextBits
            + entries[minScore] * entryBits
            + 7.0 * leaves[minScore]
            + (double) leafWords[minScore] * wordBits;
    return Header.BYTES + textBytes[minScore] + bits / Byte.SIZE;
  }

  /** The threshold whose estimate is this size, if what is tied took room in proportion. */
  PruningThreshold thresholdFor(double bytes, Quantizer quantizer) {
    int score = lowestThatFits(bytes, quantizer, PruningScores.LOWEST);
    double without = bytes(score, quantizer);
    return score == PruningScores.LOWEST || without > bytes
        ? PruningThreshold.from(score)
        : new PruningThreshold(
            score - 1, (bytes - without) / (bytes(score - 1, quantizer) - without));
  }

  /** The lowest score from {@code from} up that is estimated to fit, or else the highest of all. */
  int lowestThatFits(double bytes, Quantizer quantizer, int from) {
    int score = from;
    while (score < PruningScores.ALWAYS && bytes(score, quantizer) > bytes) {
      score++;
    }
    return score;
  }
}
