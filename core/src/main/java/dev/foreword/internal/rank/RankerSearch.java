package dev.foreword.internal.rank;

import dev.foreword.internal.search.NgramSearch;
import dev.foreword.internal.search.PrefixQuery;
import dev.foreword.internal.search.TopK;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.typo.FuzzyPrefix;
import dev.foreword.internal.typo.TypoWeights;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Finds a {@link Ranker}'s best words among those that fit what was typed. */
final class RankerSearch {
  /** The net rescores this many of the n-grams' words beyond the shortlist, or k if more. */
  private static final int RESCORED = 24;

  /** The net seldom multiplies a word's probability by more than this. */
  private static final double MAX_NET_LIFT = 30;

  /** In the n-grams' search, stands for a word that is in the top already. It loses any tie. */
  private static final int PLACEHOLDER = Integer.MAX_VALUE;

  private final Ranker ranker;
  private final RankingContext context;
  private final Shortlist shortlist;
  private final WordCache words;
  private final @Nullable PrefixQuery query;

  /** With no query, every word fits. */
  RankerSearch(Ranker ranker, WordCache words, @Nullable PrefixQuery query) {
    this.ranker = ranker;
    this.context = ranker.context;
    this.shortlist = context.shortlist;
    this.words = words;
    this.query = query;
  }

  /** The best {@code k} words, best first; any that score below the floor may be missed. */
  List<RankedWord> best(int k, double floor) {
    TopCandidates top = new TopCandidates(k, floor);
    if (query == null && !context.hasNet()) {
      // The n-grams' best set a threshold that few typed words pass.
      offerUnlisted(top, k);
      offerShortlisted(top);
    } else {
      // Fuzzy matching costs most, so all that needs none raises the threshold first.
      offerShortlisted(top);
      offerUnlisted(top, k);
      if (query != null) {
        offerShortlistedWithTypos(top, query);
      }
    }
    return top.best();
  }

  private void offerShortlisted(TopCandidates top) {
    for (int i = 0; i < shortlist.size(); i++) {
      CandidateFeatures word = shortlist.get(i);
      if (word.score * ranker.scale >= top.threshold() && fitsExactly(word)) {
        offer(word, 1, top);
      }
    }
  }

  private void offerShortlistedWithTypos(TopCandidates top, PrefixQuery typed) {
    FuzzyPrefix prefix = typed.prefix();
    for (int i = 0; i < shortlist.size(); i++) {
      CandidateFeatures word = shortlist.get(i);
      double minWeight = top.threshold() / (word.score * ranker.scale);
      if (minWeight <= TypoWeights.MISSING_DIACRITICS
          && (word.id < 0 || prefix.mayFit(typed.keys().letterSet(word.id)))
          && !fitsExactly(word)) {
        offer(word, prefix.weightOf(key(word), minWeight), top);
      }
    }
  }

  private boolean fitsExactly(CandidateFeatures word) {
    if (query == null) {
      return true;
    }
    return word.unknownKey == null
        ? query.exact().contains(word.id)
        : query.prefix().starts(word.unknownKey);
  }

  private void offer(CandidateFeatures word, double typoWeight, TopCandidates top) {
    if (typoWeight > 0 && (word.id < 0 ? words.allows(key(word)) : words.test(word.id))) {
      double probability = ranker.probability(word, key(word));
      if (probability > 0) {
        int id = word.id < 0 ? Term.UNKNOWN : word.id;
        top.offer(new RankedWord(key(word), id, typoWeight, typoWeight * probability));
      }
    }
  }

  private String key(CandidateFeatures word) {
    return word.unknownKey == null ? words.key(word.id) : word.unknownKey;
  }

  private void offerUnlisted(TopCandidates top, int k) {
    if (context.ceiling * ranker.scale < top.threshold()) {
      return;
    }
    IntPredicate unlisted =
        new IntPredicate() {
          @Override
          public boolean test(int id) {
            return shortlist.find(id) == null && words.test(id);
          }
        };
    // Turns a score in the top into the n-gram probability that a word needs to match it.
    double toNgrams =
        context.wordShare / ranker.scale * (context.hasNet() ? 1 / MAX_NET_LIFT : 1 - 1e-9);
    int depth = context.hasNet() ? Math.max(k, RESCORED) : k;
    TopK found = new TopK(Math.min(depth, context.vocabulary.size() + top.best().size()));
    for (RankedWord rival : top.best()) {
      found.add(PLACEHOLDER, rival.score() * toNgrams, 0);
    }
    NgramSearch search = new NgramSearch(context.vocabulary, unlisted, context.match, query);
    search.fill(found, top.threshold() * toNgrams);
    for (int rank = 0; rank < found.size(); rank++) {
      int id = found.word(rank);
      if (id != PLACEHOLDER) {
        double weight = search.weightOf(id);
        top.offer(
            new RankedWord(words.key(id), id, weight, weight * ranker.probabilityOfUnlisted(id)));
      }
    }
  }
}
