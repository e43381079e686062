package dev.foreword.internal.source;

/**
 * A word that a source suggests. Candidates sort best first.
 *
 * @param key orders ties
 * @param word as it is written in mid-sentence
 * @param typoWeight the chance of typing what was typed when this word is meant; 1 for no typo
 * @param score that, times the word's probability
 * @param fromProfile whether a profile gave most of the score
 */
public record Candidate(
    String key,
    String word,
    double typoWeight,
    double score,
    int contextLength,
    boolean fromProfile)
    implements Comparable<Candidate> {

  @Override
  public int compareTo(Candidate other) {
    return compare(score, key, other.score, other.key);
  }

  /** The higher score comes first, and ties go by code point, as they do among a model's ids. */
  public static int compare(double score, String key, double otherScore, String otherKey) {
    int order = Double.compare(otherScore, score);
    for (int at = 0; order == 0 && at < Math.min(key.length(), otherKey.length()); at++) {
      order = Integer.compare(key.codePointAt(at), otherKey.codePointAt(at));
    }
    return order != 0 ? order : Integer.compare(key.length(), otherKey.length());
  }
}
