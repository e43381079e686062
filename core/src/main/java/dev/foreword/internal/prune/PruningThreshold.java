package dev.foreword.internal.prune;

import dev.foreword.internal.token.Term;
import java.io.Serializable;

/**
 * The lowest score that is kept, and how ties at that score are broken. A share of the terms,
 * spread evenly over the vocabulary, wins ties, and an n-gram wins if all its terms do. So whatever
 * is kept has its words and its suffixes kept too.
 */
record PruningThreshold(int score, double tieShare) implements Serializable {
  static final PruningThreshold KEEP_ALL = from(PruningScores.LOWEST);

  /** Keeps all from this score up. */
  static PruningThreshold from(int score) {
    return new PruningThreshold(score, 1);
  }

  boolean winsTies(int id) {
    // Fibonacci hashing.
    return id < Term.RESERVED.size() || Integer.toUnsignedLong(id * 0x9E3779B9) < tieShare * 0x1p32;
  }

  /** The score, or {@link PruningScores#NEVER} if it is tied and loses. */
  char breakTie(char own, boolean wins) {
    return own == score && !wins ? PruningScores.NEVER : own;
  }
}
