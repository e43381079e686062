package dev.foreword.internal.source;

import org.jspecify.annotations.Nullable;

/** A word that some {@link Source} has put forward. Candidates sort best first. */
public final class Candidate implements Comparable<Candidate> {
  /** The form under which every source knows the word. */
  public final String key;

  /** The model's id for it here, or that of the unknown word. */
  public final int id;

  /** The chance that the user would have typed what they did, had they meant this word. */
  public final double weight;

  public double score;

  /** In a mixture, the source that gave the most to the score. */
  public @Nullable Source origin;

  public Candidate(String key, int id, double weight, double score) {
    this.id = id;
    this.score = score;
    this.key = key;
    this.weight = weight;
  }

  /** Ties go by code point, as they do among a model's ids. */
  @Override
  public int compareTo(Candidate other) {
    int order = Double.compare(other.score, score);
    for (int at = 0; order == 0 && at < Math.min(key.length(), other.key.length()); at++) {
      order = Integer.compare(key.codePointAt(at), other.key.codePointAt(at));
    }
    return order != 0 ? order : Integer.compare(key.length(), other.key.length());
  }
}
