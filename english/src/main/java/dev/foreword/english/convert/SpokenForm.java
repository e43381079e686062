package dev.foreword.english.convert;

import static dev.foreword.english.convert.SphinxModel.NONE;

/**
 * One way in which the speech model writes a word: as one of its own words, when {@code older} is
 * NONE, or as two spelled letters, such as {@code u s}.
 */
record SpokenForm(int older, int newer) {
  static SpokenForm of(int word) {
    return new SpokenForm(NONE, word);
  }

  boolean isSpelled() {
    return older != NONE;
  }

  int first() {
    return isSpelled() ? older : newer;
  }

  private int second() {
    return newer;
  }

  /** The probability of this form after a history of the speech model's words. */
  double probability(SphinxModel source, int beforeLast, int last) {
    double start = source.probability(beforeLast, last, first());
    return isSpelled() ? start * source.probability(last, first(), second()) : start;
  }

  /** The words that the speech model has seen before this form. */
  int[] wordsBefore(SphinxModel source) {
    return isSpelled() ? source.wordsBefore(older, newer) : source.wordsBefore(newer);
  }
}
