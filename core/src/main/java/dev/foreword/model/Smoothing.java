package dev.foreword.model;

/** How a model turns counts into scores for n-grams that it has and has not seen. */
public enum Smoothing {
  /** Interpolated modified Kneser-Ney (Chen and Goodman, 1998): the most accurate. */
  KNESER_NEY("kneser-ney"),
  /**
   * Relative frequency, times 0.4 for each word of context dropped (Brants et al., 2007). The
   * scores rank words, but do not add up to 1.
   */
  STUPID_BACKOFF("stupid-backoff"),
  /**
   * The textbook look-up: the most frequent followers of the longest matching context, then those
   * of each shorter one, down to the most common words. It sees words only.
   */
  MLE("mle"),
  /** Probabilities and back-off weights that another tool estimated. */
  IMPORTED("imported");

  private final String label;

  Smoothing(String label) {
    this.label = label;
  }

  /** The name on the command line and in the model file. */
  public String label() {
    return label;
  }

  /** Whether the scores after a context are probabilities, which add up to 1. */
  public boolean isNormalised() {
    return this == KNESER_NEY || this == IMPORTED;
  }
}
