package dev.foreword.internal.model;

/**
 * The probabilities of a singleton context: one that occurs once. They follow from its parent's, so
 * the file does not store them, and most long contexts are of this kind.
 *
 * @param discounted the one follower's discounted probability, the same in every such context
 * @param interpolationWeight the weight of that follower's probability in the parent context
 * @param backoff the context's back-off weight
 */
public record LeafRule(double discounted, double interpolationWeight, double backoff) {
  /** For an order that has no leaves. */
  public static final LeafRule NONE = new LeafRule(0, 1, 1);

  public double probability(double inParent) {
    return discounted + interpolationWeight * inParent;
  }
}
