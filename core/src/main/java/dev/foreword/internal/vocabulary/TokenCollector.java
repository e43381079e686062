package dev.foreword.internal.vocabulary;

import dev.foreword.internal.token.TokenSink;

/** Maps one thread's tokens to terms, and writes them as segment-local ids. */
public interface TokenCollector extends TokenSink {
  BlockWriter blocks();

  /** Writes any buffered tokens. */
  default void endChunk() {}

  /** About how much memory its terms take, here and while they are sorted. */
  long bytes();

  /** Gives the term behind each id that was written. Ids with equal terms are merged. */
  void forEachTerm(SpellingTable.Visitor visitor);
}
