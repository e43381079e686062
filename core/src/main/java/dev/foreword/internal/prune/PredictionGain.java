package dev.foreword.internal.prune;

/**
 * The pruning criterion: what one n-gram adds to prediction each time that its context occurs. It
 * takes the place of Stolcke's relative entropy, and aims at the top three suggestions. It needs
 * only square roots and divisions, which are fast and the same on every machine. The weights were
 * chosen on lines held out from the training text.
 */
final class PredictionGain {
  /** A word this likely has an even chance of being suggested. */
  private static final float SUGGESTION_CUTOFF = 0.1f;

  private static final float SUGGESTION_WEIGHT = 1.6f;

  /** Punctuation is never suggested, so it counts only towards perplexity. */
  private static final float NON_WORD_WEIGHT = 0.1f;

  /** No gain is larger than this many times the change in probability. */
  static final float MAX = 1 + SUGGESTION_WEIGHT;

  private PredictionGain() {}

  /** The gain of having {@code probability} in place of {@code backedOff}. */
  static float of(float probability, float backedOff, boolean isWord) {
    // Hellinger's distance, weighted towards likely words, stands for help in completing a word.
    float root = (float) Math.sqrt(probability);
    float distance = root - (float) Math.sqrt(backedOff);
    float hellinger = distance * distance * (float) Math.sqrt(root);
    float suggested =
        (probability - backedOff)
            * (chanceOfSuggestion(probability) - chanceOfSuggestion(backedOff));
    return isWord ? hellinger + SUGGESTION_WEIGHT * suggested : NON_WORD_WEIGHT * hellinger;
  }

  /** A smooth step from 0 to 1 at the cutoff. */
  private static float chanceOfSuggestion(float probability) {
    float square = probability * probability;
    return square / (square + SUGGESTION_CUTOFF * SUGGESTION_CUTOFF);
  }
}
