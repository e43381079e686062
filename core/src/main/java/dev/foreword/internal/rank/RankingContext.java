package dev.foreword.internal.rank;

import dev.foreword.internal.lstm.NetRunner;
import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.lstm.NextWordDistribution;
import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.TrieNode;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.search.NgramSearch;
import dev.foreword.internal.search.TopK;
import dev.foreword.internal.token.Term;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The input to the ranker at one place in a text: a shortlist of words, and each one's probability
 * given that a word comes next.
 */
final class RankingContext {
  /**
   * How many of the n-grams' best words are shortlisted, for a model with a net or stupid back-off.
   */
  static final int NGRAM_TOP_K = 24;

  /** The unigram probability that stands in for that of a word that the model lacks. */
  private static final double UNSEEN = 1e-7;

  /** Keeps logarithms finite, and shares above zero where scores are not true probabilities. */
  private static final double MIN_PROBABILITY = 1e-30;

  static final double MIN_SHARE = 0.02;

  final Shortlist shortlist;
  final ContextMatch match;
  final Vocabulary vocabulary;

  /** The unigram probability of the last token, or 1 without adaptation. */
  final double lastUnigram;

  /** The probability that the model leaves for all words that are not shortlisted. */
  final double rest;

  /** An upper bound on the probability of any one of them; infinite if none is known. */
  final double ceiling;

  /** The n-grams' probability that a word comes next, or 1 if they have only scores. */
  final double wordShare;

  private final RankerModel model;
  private final TrieNode unigrams;
  private final @Nullable NetRunner net;
  private final @Nullable NextWordDistribution netOutput;

  RankingContext(RankerModel model, NgramContext ngrams, int @Nullable [] symbols) {
    RecentWords typed = ngrams.recent;
    this.model = model;
    match = ngrams.match();
    vocabulary = ngrams.file.vocabulary();
    unigrams = ngrams.file.unigrams();
    lastUnigram = typed == null ? 1 : unigram(typed.lastId());
    net = model.net;
    netOutput = net == null || symbols == null ? null : net.after(symbols);
    wordShare = model.wordShare(match);
    int topWords = model.shortlistsTopWords ? NGRAM_TOP_K + NextWordDistribution.TOP_K : 0;
    shortlist = new Shortlist(topWords + (typed == null ? 0 : typed.size()));
    if (typed != null) {
      typed.addTo(shortlist, match);
    }
    ceiling = model.shortlistsTopWords ? addTopWords() : Double.POSITIVE_INFINITY;
    rest = Math.max(MIN_SHARE, 1 - scoreShortlist());
  }

  /** Returns the sum of their probabilities. */
  private double scoreShortlist() {
    int[] ids = new int[shortlist.size()];
    for (int i = 0; i < ids.length; i++) {
      ids[i] = Math.max(Term.GAP, shortlist.get(i).id);
    }
    double[] ngrams = match.probabilities(ids);
    double listed = 0;
    for (int i = 0; i < ids.length; i++) {
      CandidateFeatures word = shortlist.get(i);
      listed += setProbabilities(word, word.id < 0 ? UNSEEN * match.backoffTo(0) : ngrams[i]);
    }
    return listed;
  }

  /** A word's probability before re-ranking: the n-grams', averaged with the net's if any. */
  double base(int id) {
    return setProbabilities(new CandidateFeatures(id, null), match.probability(id));
  }

  /** Whether the word stands in the typed text as a typo of a common word. */
  boolean isTypo(CandidateFeatures word, String key) {
    return word.uses > 0
        && !word.isSurelyName
        && model.typos.isTypo(key, word.unigram, word.names > 0);
  }

  boolean hasNet() {
    return netOutput != null;
  }

  /** The shortlisted word with this key and id, if there is one. */
  @Nullable CandidateFeatures shortlisted(String key, int id) {
    return id == Term.UNKNOWN ? shortlist.findUnknown(key) : shortlist.find(id);
  }

  private double unigram(int id) {
    return id < 0 || id == Term.UNKNOWN ? UNSEEN : Math.max(UNSEEN, unigrams.probability(id));
  }

  /** Fills in the word's probabilities, and returns the one before re-ranking. */
  private double setProbabilities(CandidateFeatures word, double ngram) {
    word.unigram = unigram(word.id);
    word.ngram = Math.max(MIN_PROBABILITY, ngram / wordShare);
    word.base = word.ngram;
    if (net != null && netOutput != null) {
      int row =
          word.unknownKey == null
              ? model.row(net.vocabulary(), word.id)
              : RankerModel.row(
                  net.vocabulary(), word.unknownKey, Objects.requireNonNull(word.spelling));
      // A rare word shares its row with others, and takes its part by unigram probability.
      double net =
          row < NetVocabulary.FIRST_KEY
              ? word.unigram * Math.exp(netOutput.logLift(row))
              : Math.exp(netOutput.logProbability(row));
      word.net = Math.max(MIN_PROBABILITY, Math.min(1, net));
      word.base = mean(word.ngram, word.net);
    }
    return word.base;
  }

  private static double mean(double ngram, double net) {
    return (ngram + net) / 2;
  }

  /**
   * Shortlists the best words of the n-grams and the net, and returns the bound on all others.
   * Blocked words are included, so that no probability depends on the blocklist.
   */
  private double addTopWords() {
    TopK top = new NgramSearch(vocabulary, id -> true, match, null).best(NGRAM_TOP_K, 0);
    for (int rank = 0; rank < top.size(); rank++) {
      shortlist.add(top.word(rank), null);
    }
    double lowest = top.size() == 0 ? 0 : top.score(top.size() - 1) / wordShare;
    if (net == null || netOutput == null) {
      return lowest;
    }
    int[] rows = netOutput.topRows();
    for (int row : rows) {
      int id = model.id(net.vocabulary(), row);
      if (id >= vocabulary.firstWord()) {
        shortlist.add(id, null);
      }
    }
    return mean(
        lowest, rows.length == 0 ? 1 : Math.exp(netOutput.logProbability(rows[rows.length - 1])));
  }
}
