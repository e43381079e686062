package dev.foreword.internal.rank;

/**
 * What the {@link Ranker} weighs, each with its default weight, which {@code bench/run CORPUS
 * ranker} fits anew. Model files store weights by lower-case name. {@link FeatureExtractor} gives
 * the values.
 *
 * <p>A word's <i>rarity</i> falls with the log of its unigram probability. Its <i>PMI</i> is the
 * log of how much likelier it is in this context than anywhere. A typed word is a cache hit, and a
 * <i>bigram hit</i> if it was typed after the token that the text now ends with.
 */
enum Feature {
  // Of every shortlisted word, in a model with a neural part, which always has weights of its own.
  SHORTLISTED(0),
  LOG_NGRAM(0),
  LOG_NET(0),
  LOG_MEAN(0),
  RARITY(0),
  CONTEXT_LENGTH(0),
  LONGEST_CONTEXT(0),
  CONTEXT_LENGTH_BY_BACKOFF(0),
  NGRAM_NET_RATIO_BY_CONTEXT_LENGTH(0),
  NGRAM_NET_RATIO_BY_RARITY(0),

  // Of a word in the typed text.
  TYPED(0.37),
  TYPED_RARITY(3.42),
  TYPED_RARITY_SQUARED(4.94),
  PMI_BY_RARITY(-0.6),
  LOG_USES_BY_RARITY(1.79),
  LOG_DISTANCE(-0.24),
  NEARNESS(-2.51),
  UNKNOWN(-1.77),
  NAME(0.34),

  // Of a bigram hit.
  BIGRAM_HIT(0.77),
  BIGRAM_HIT_RARITY(1.22),
  BIGRAM_HIT_PMI(-0.29),
  BIGRAM_HIT_CONTEXT_RARITY(2.39),
  TRIGRAM_HIT(0.82);

  private final float weight;

  Feature(double weight) {
    this.weight = (float) weight;
  }

  @SuppressWarnings("EnumOrdinal") // an index into arrays of weights
  int index() {
    return ordinal();
  }

  static float[] defaultWeights() {
    float[] weights = new float[values().length];
    for (Feature feature : values()) {
      weights[feature.index()] = feature.weight;
    }
    return weights;
  }
}
