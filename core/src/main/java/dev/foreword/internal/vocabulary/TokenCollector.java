package dev.foreword.internal.vocabulary;

import dev.foreword.internal.token.TokenSink;

/** Decides what one thread's tokens count as, and writes them as ids of that thread's own. */
public interface TokenCollector extends TokenSink {
  BlockWriter blocks();

  /** Writes any tokens that it has held back. */
  default void endChunk() {}

  /** About how much memory its terms take, here and while they are sorted. */
  long bytes();

  /** Gives the term behind each id that was written. Ids with equal terms are merged. */
  void forEachTerm(SpellingTable.Visitor visitor);
}
