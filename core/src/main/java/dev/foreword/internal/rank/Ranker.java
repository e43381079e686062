package dev.foreword.internal.rank;

import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.search.NgramSearch;
import dev.foreword.internal.search.TopK;
import dev.foreword.internal.source.Candidate;
import dev.foreword.internal.source.Source;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.typo.FuzzyPrefix;
import dev.foreword.internal.typo.TypoWeights;
import dev.foreword.predict.Query;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Joins the n-grams, the net and the typed text into one distribution over the next word.
 *
 * <p>A shortlisted word's probability by the model is multiplied by the exponential of its weighted
 * {@link Feature}s. Every other word keeps its own, and all are then scaled to add up to 1.
 */
public final class Ranker implements Source {
  /** With a net, so many of the n-grams' other words are scored by it, if no more are asked for. */
  private static final int RESCORED = 24;

  /** The net seldom lifts a word by more than this. */
  private static final double NET_LIFT = 30;

  /** Holds a place in a search for a word that is on the podium already, and loses any tie. */
  private static final int RIVAL = Integer.MAX_VALUE;

  private final Vocabulary vocabulary;
  private final WordCache words;
  private final RankingContext evidence;
  private final Shortlist shortlist;
  private final Query.@Nullable Typed typed;

  /** Turns a shortlisted word's score, and any other's probability by the model, into its share. */
  private final double scale;

  /** Where nothing was typed, every word fits. */
  public Ranker(
      Vocabulary vocabulary,
      WordCache words,
      RankingContext evidence,
      float[] weights,
      Query.@Nullable Typed typed) {
    this.vocabulary = vocabulary;
    this.words = words;
    this.evidence = evidence;
    this.shortlist = evidence.shortlist;
    this.typed = typed;
    FeatureExtractor features = new FeatureExtractor(evidence);
    double sum = evidence.rest;
    for (int i = 0; i < shortlist.size(); i++) {
      CandidateFeatures word = shortlist.get(i);
      word.score = word.base * Math.exp(features.boost(word, weights));
      sum += word.score;
    }
    scale = 1 / sum;
  }

  /**
   * The best {@code k} words that fit, best first; any that score below the floor may be missed.
   */
  public List<Candidate> best(int k, double floor) {
    TopCandidates podium = new TopCandidates(k, floor);
    if (typed == null && !evidence.hasNet()) {
      // The n-grams' best set a bar that few typed words pass.
      offerOthers(podium, k);
      offerShortlisted(podium);
    } else {
      // Typos cost most to look for, so all that needs none raises the bar first.
      offerShortlisted(podium);
      offerOthers(podium, k);
      if (typed != null) {
        offerShortlistedWithTypos(podium, typed);
      }
    }
    return podium.best();
  }

  private void offerShortlisted(TopCandidates podium) {
    for (int i = 0; i < shortlist.size(); i++) {
      CandidateFeatures word = shortlist.get(i);
      if (word.score * scale >= podium.threshold() && fitsExactly(word)) {
        offer(word, 1, podium);
      }
    }
  }

  private void offerShortlistedWithTypos(TopCandidates podium, Query.Typed typed) {
    FuzzyPrefix prefix = typed.prefix();
    for (int i = 0; i < shortlist.size(); i++) {
      CandidateFeatures word = shortlist.get(i);
      double least = podium.threshold() / (word.score * scale);
      if (least <= TypoWeights.MISSING_DIACRITICS
          && (word.id < 0 || prefix.mayFit(typed.keys().letterSet(word.id)))
          && !fitsExactly(word)) {
        offer(word, prefix.weightOf(key(word), least), podium);
      }
    }
  }

  private boolean fitsExactly(CandidateFeatures word) {
    if (typed == null) {
      return true;
    }
    return word.unknownKey == null
        ? typed.exact().contains(word.id)
        : typed.prefix().starts(word.unknownKey);
  }

  private void offer(CandidateFeatures word, double weight, TopCandidates podium) {
    if (weight > 0 && (word.id < 0 ? words.allows(key(word)) : words.test(word.id))) {
      int id = word.id < 0 ? Term.UNKNOWN : word.id;
      double probability = probability(word);
      if (probability > 0) {
        podium.offer(new Candidate(key(word), id, weight, weight * probability));
      }
    }
  }

  /** A typo loses what it gained by being typed. Finding one is slow, so it is done this late. */
  private double probability(CandidateFeatures word) {
    if (!evidence.isTypo(word, key(word))) {
      return word.score * scale;
    }
    return word.id < 0 ? 0 : Math.min(word.score, word.base) * scale;
  }

  private String key(CandidateFeatures word) {
    return word.unknownKey == null ? words.key(word.id) : word.unknownKey;
  }

  private void offerOthers(TopCandidates podium, int k) {
    if (evidence.ceiling * scale < podium.threshold()) {
      return;
    }
    IntPredicate others =
        new IntPredicate() {
          @Override
          public boolean test(int id) {
            return shortlist.find(id) == null && words.test(id);
          }
        };
    // What the n-grams must give a word for it to match one that is on the podium.
    double toNgrams = evidence.wordShare / scale * (evidence.hasNet() ? 1 / NET_LIFT : 1 - 1e-9);
    int depth = evidence.hasNet() ? Math.max(k, RESCORED) : k;
    TopK top = new TopK(Math.min(depth, vocabulary.size() + podium.best().size()));
    for (Candidate rival : podium.best()) {
      top.add(RIVAL, rival.score * toNgrams, 0);
    }
    NgramSearch ngrams = new NgramSearch(vocabulary, others, evidence.match, typed);
    ngrams.fill(top, podium.threshold() * toNgrams);
    for (int rank = 0; rank < top.size(); rank++) {
      int id = top.word(rank);
      if (id != RIVAL) {
        double weight = ngrams.weightOf(id);
        podium.offer(new Candidate(words.key(id), id, weight, weight * probabilityOfOther(id)));
      }
    }
  }

  private double probabilityOfOther(int id) {
    return Math.min(1, scale * evidence.base(id));
  }

  /** Where the n-grams expect a mark, they know little about the words. */
  @Override
  public double trust() {
    return evidence.wordShare;
  }

  @Override
  public double probability(String key, int id) {
    CandidateFeatures word = evidence.shortlisted(key, id);
    if (word != null) {
      return probability(word);
    }
    return id < vocabulary.firstWord() ? 0 : probabilityOfOther(id);
  }

  @Override
  public double nominate(int depth, double floor, Nominations nominations) {
    List<Candidate> best = best(depth, floor);
    for (Candidate each : best) {
      nominations.add(each.key, each.weight);
    }
    return Math.max(floor, best.size() < depth ? 0 : best.get(depth - 1).score);
  }

  @Override
  public int contextLength(String key, int id) {
    return id < vocabulary.firstWord() ? 0 : evidence.match.lengthFor(id);
  }
}
