package dev.foreword.predict;

/**
 * A word that may come next.
 *
 * @param word the word, in the case that it would be typed in at that place
 * @param probability how likely it is; under stupid back-off a score, and under {@code mle} its
 *     share of the context that it came from
 * @param contextLength the number of tokens in the longest context that the model has seen it
 *     follow, counting the start of a sentence as one
 */
public record Suggestion(String word, double probability, int contextLength) {}
