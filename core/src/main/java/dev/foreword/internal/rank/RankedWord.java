package dev.foreword.internal.rank;

import dev.foreword.internal.source.Candidate;

/**
 * A word with the ranker's score. They sort best first.
 *
 * @param id the model's id, or that of the unknown word
 */
record RankedWord(String key, int id, double typoWeight, double score)
    implements Comparable<RankedWord> {
  @Override
  public int compareTo(RankedWord other) {
    return Candidate.compare(score, key, other.score, other.key);
  }
}
