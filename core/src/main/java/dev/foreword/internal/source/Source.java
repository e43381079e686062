package dev.foreword.internal.source;

/** One body of evidence about the word at one place in a text, for the {@link Mixture} to mix. */
public interface Source {
  /** Takes the words that a source puts forward. The same word may come more than once. */
  interface Nominations {
    void add(String key, double weight);
  }

  /** How far the source is to be trusted here, where the model has at most 1. */
  double trust();

  /**
   * The probability of the word with this key and this id in the model, which is 0 if the source
   * does not know it.
   */
  double probability(String key, int id);

  /**
   * Puts forward about {@code depth} of its best words, among those that fit what was typed and may
   * be suggested.
   *
   * @param floor words whose weight times probability is lower may be left out
   * @return the most that weight times probability can be for any other such word
   */
  double nominate(int depth, double floor, Nominations nominations);

  /** The length of the longest context that the source has seen the word follow. */
  int contextLength(String key, int id);
}
