package dev.foreword.internal.model;

/**
 * The probabilities of a context that occurs once. They follow from its parent's, so the file does
 * not store them, and most long contexts are of this kind.
 *
 * @param own the part of the one follower's probability that is the same in every such context
 * @param inherited the weight of that follower's probability in the parent context
 * @param backoff the context's back-off weight
 */
public record LeafRule(double own, double inherited, double backoff) {
  /** For an order that has no leaves. */
  public static final LeafRule NONE = new LeafRule(0, 1, 1);

  public double probability(double inParent) {
    return own + inherited * inParent;
  }
}
