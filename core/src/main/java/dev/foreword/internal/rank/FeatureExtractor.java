package dev.foreword.internal.rank;

import java.util.Arrays;

/**
 * Gives the value of each {@link Feature} for the shortlisted words at one place. Logarithms are
 * shifted to lie around zero, so that one Gaussian prior suits every weight.
 */
final class FeatureExtractor {
  static final int COUNT = Feature.values().length;

  /** Prose seldom repeats a word more often, so higher counts are capped. */
  private static final int MAX_USES = 8;

  /** No weights, however fitted, can overflow a sum of scores. */
  private static final double MAX_BOOST = 40;

  private static final double[] LOGS = new double[RecentWords.MAX_TOKENS + 1];

  static {
    for (int number = 1; number < LOGS.length; number++) {
      LOGS[number] = Math.log(number);
    }
  }

  private final RankingContext context;
  private final float[] values = new float[COUNT];

  /** The values from here on count as zero. */
  private int end;

  FeatureExtractor(RankingContext context) {
    this.context = context;
  }

  /** From about 0 for the commonest words to 1 for those that occur once in a million. */
  private static double rarity(double logUnigram) {
    return (-logUnigram - 4) / 10;
  }

  /** The word's values, without those at the end that it does not have. */
  float[] of(CandidateFeatures word) {
    compute(word);
    return Arrays.copyOf(values, end);
  }

  /** The log of the factor by which the weights raise the word. */
  double boost(CandidateFeatures word, float[] weights) {
    compute(word);
    return boost(values, context.hasNet() ? 0 : Feature.TYPED.index(), end, weights);
  }

  static double boost(float[] values, int from, int to, float[] weights) {
    float sum = 0;
    for (int i = from; i < to; i++) {
      sum += values[i] * weights[i];
    }
    return sum > MAX_BOOST ? MAX_BOOST : sum;
  }

  private void compute(CandidateFeatures word) {
    end = 0;
    double logBase = Math.log(word.base);
    double logUnigram = Math.log(word.unigram);
    if (context.hasNet()) {
      ofModel(word, logBase, rarity(logUnigram));
    }
    if (word.uses > 0) {
      ofTyped(word, logBase - logUnigram, rarity(logUnigram));
    }
  }

  private void ofModel(CandidateFeatures word, double logBase, double rarity) {
    double logNgram = Math.log(word.ngram);
    double logNet = Math.log(word.net);
    double logBackoff = Math.log(Math.max(1e-6, context.match.backoffTo(0)));
    int length = word.id < 0 ? 0 : context.match.lengthFor(word.id);
    set(Feature.SHORTLISTED, 1);
    set(Feature.LOG_NGRAM, logNgram + 4);
    set(Feature.LOG_NET, logNet + 4);
    set(Feature.LOG_MEAN, logBase + 4);
    set(Feature.RARITY, rarity);
    set(Feature.CONTEXT_LENGTH, length);
    set(Feature.LONGEST_CONTEXT, length == context.match.length() ? 1 : 0);
    set(Feature.CONTEXT_LENGTH_BY_BACKOFF, length * (logBackoff + 2) / 2);
    set(Feature.NGRAM_NET_RATIO_BY_CONTEXT_LENGTH, (logNgram - logNet) * (length - 2));
    set(Feature.NGRAM_NET_RATIO_BY_RARITY, (logNgram - logNet) * rarity);
  }

  private void ofTyped(CandidateFeatures word, double pmi, double rarity) {
    set(Feature.TYPED, 1);
    set(Feature.TYPED_RARITY, rarity);
    set(Feature.TYPED_RARITY_SQUARED, rarity * rarity);
    set(Feature.PMI_BY_RARITY, pmi * rarity);
    set(Feature.LOG_USES_BY_RARITY, LOGS[Math.min(word.uses, MAX_USES)] * rarity);
    set(Feature.LOG_DISTANCE, LOGS[word.distance] - 2);
    set(Feature.NEARNESS, 1.0 / word.distance);
    set(Feature.UNKNOWN, word.id < 0 ? 1 : 0);
    set(Feature.NAME, word.names > 0 ? 1 : 0);
    if (word.matchLength > 0) {
      set(Feature.BIGRAM_HIT, 1);
      set(Feature.BIGRAM_HIT_RARITY, rarity);
      set(Feature.BIGRAM_HIT_PMI, pmi);
      set(Feature.BIGRAM_HIT_CONTEXT_RARITY, rarity(Math.log(context.lastUnigram)));
      set(Feature.TRIGRAM_HIT, word.matchLength > 1 ? 1 : 0);
    }
  }

  /** Features are set in their order, with none left out but those of a net. */
  private void set(Feature feature, double value) {
    values[feature.index()] = (float) value;
    end = feature.index() + 1;
  }
}
