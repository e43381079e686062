package dev.foreword.internal.rank;

/**
 * Joins the n-grams, the net and the typed text into one distribution over the next word.
 *
 * <p>It is a log-linear model: a shortlisted word's probability is multiplied by the exponential of
 * its weighted {@link Feature}s. Every other word keeps its own, and all are then normalised.
 */
final class Ranker {
  final RankingContext context;

  /** The normalising factor. */
  final double scale;

  Ranker(RankingContext context, float[] weights) {
    this.context = context;
    FeatureExtractor features = new FeatureExtractor(context);
    double sum = context.rest;
    for (int i = 0; i < context.shortlist.size(); i++) {
      CandidateFeatures word = context.shortlist.get(i);
      word.score = word.base * Math.exp(features.boost(word, weights));
      sum += word.score;
    }
    scale = 1 / sum;
  }

  double probability(String key, int id) {
    CandidateFeatures word = context.shortlisted(key, id);
    if (word != null) {
      return probability(word, key);
    }
    return id < context.vocabulary.firstWord() ? 0 : probabilityOfUnlisted(id);
  }

  /** A typo in the text gets no boost. Detection is slow, so it is left until a word is scored. */
  double probability(CandidateFeatures word, String key) {
    if (!context.isTypo(word, key)) {
      return word.score * scale;
    }
    return word.id < 0 ? 0 : Math.min(word.score, word.base) * scale;
  }

  double probabilityOfUnlisted(int id) {
    return Math.min(1, scale * context.base(id));
  }
}
