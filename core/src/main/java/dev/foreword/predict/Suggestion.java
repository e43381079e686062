package dev.foreword.predict;

/**
 * A word that may come next, or that may be the one being typed.
 *
 * @param word the whole word, in the case that it would be typed in at that place
 * @param probability how likely it is to be the next word, whatever of it was typed, and for a
 *     correction times the chance of the typo; from the n-grams alone, their own probability, which
 *     under stupid back-off is a score, and under {@code mle} its share of its context
 * @param contextLength the number of tokens in the longest context that it was seen to follow,
 *     counting the start of a sentence as one
 * @param kind how it relates to what was typed
 * @param fromProfile whether it owes more to the user's profile than to the model, in which case
 *     the context is the profile's
 */
public record Suggestion(
    String word, double probability, int contextLength, Kind kind, boolean fromProfile) {

  /** How a suggestion relates to what was typed. */
  public enum Kind {
    /** It follows the text. */
    NEXT,
    /** It starts with the letters that were typed. */
    COMPLETION,
    /** It fits those letters once a typo, or a missing accent or apostrophe, is forgiven. */
    CORRECTION
  }
}
