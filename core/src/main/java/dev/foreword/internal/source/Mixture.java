package dev.foreword.internal.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * Mixes sources in proportion to their trust, and finds exactly the best words of the mixture.
 *
 * <p>It asks each source for more of its best words until the last word that it needs beats all
 * that a word which nobody named could still score: the threshold algorithm of Fagin, Lotem and
 * Naor.
 */
public final class Mixture implements Source.Nominations {
  /** Sources may reach the same score by sums in another order. */
  private static final double ROUNDING = 1 + 1e-9;

  private final List<Source> sources;
  private final ToIntFunction<String> ids;
  private final double[] shares;
  private final Set<String> named = new HashSet<>();
  private final List<Candidate> ranked = new ArrayList<>();

  public Mixture(List<Source> sources, ToIntFunction<String> ids) {
    this.ids = ids;
    this.sources = sources;
    this.shares = new double[sources.size()];
    double trust = 0;
    for (Source source : sources) {
      trust += source.trust();
    }
    for (int i = 0; i < shares.length; i++) {
      shares[i] = sources.get(i).trust() / trust;
    }
  }

  /** The best {@code k} words, best first; {@code k} is at least 1. */
  public List<Candidate> best(int k) {
    double toBeat = 0;
    for (long depth = k + 1L; ; depth *= 3) {
      double unnamed = 0;
      for (int i = 0; i < shares.length; i++) {
        // Shares add up to 1, so a word that no source gives half of the score to beat is out.
        unnamed +=
            shares[i]
                * sources
                    .get(i)
                    .nominate((int) Math.min(depth, Integer.MAX_VALUE), toBeat / 2, this);
        ranked.sort(null);
        toBeat = ranked.size() < k ? 0 : ranked.get(k - 1).score;
      }
      if (unnamed == 0 || toBeat > unnamed * ROUNDING) {
        return ranked.subList(0, Math.min(k, ranked.size()));
      }
    }
  }

  public Candidate score(String key, double weight) {
    Candidate candidate = new Candidate(key, ids.applyAsInt(key), weight, 0);
    double largest = 0;
    for (int i = 0; i < shares.length; i++) {
      double part = shares[i] * sources.get(i).probability(key, candidate.id);
      candidate.score += part;
      if (part > largest) {
        largest = part;
        candidate.origin = sources.get(i);
      }
    }
    candidate.score *= weight;
    return candidate;
  }

  @Override
  public void add(String key, double weight) {
    if (named.add(key)) {
      ranked.add(score(key, weight));
    }
  }
}
