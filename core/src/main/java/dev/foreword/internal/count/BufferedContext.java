package dev.foreword.internal.count;

import dev.foreword.internal.spill.PageWriter;
import java.util.List;

/** A context of a tree of raw counts, held so that it can be written again for any order. */
sealed interface BufferedContext {
  int oldestWord();

  /** Writes the context as a child, in the grammar of {@link ShardCounts}. */
  void writeChild(PageWriter out, long step, int levelsBelow, boolean continuationCounts);

  /** A context that occurs once. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  record Leaf(int oldestWord, int index, int[] olderWords) implements BufferedContext {
    @Override
    public void writeChild(PageWriter out, long step, int levelsBelow, boolean continuationCounts) {
      out.write(step * 2 + 1);
      out.write(index);
      for (int i = 0; i < levelsBelow; i++) {
        out.write(olderWords[i]);
      }
    }
  }

  /** Any other, with both kinds of count for each follower. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  record Branch(
      int oldestWord,
      int[] indexes,
      long[] counts,
      long[] continuations,
      List<BufferedContext> children)
      implements BufferedContext {
    @Override
    public void writeChild(PageWriter out, long step, int levelsBelow, boolean continuationCounts) {
      out.write(step * 2);
      write(out, levelsBelow, continuationCounts);
    }

    void write(PageWriter out, int levelsBelow, boolean continuationCounts) {
      long[] chosen = continuationCounts && levelsBelow > 0 ? continuations : counts;
      out.write(indexes.length);
      for (int i = 0, previous = 0; i < indexes.length; previous = indexes[i++]) {
        out.write(indexes[i] - previous);
        out.write(chosen[i]);
      }
      if (levelsBelow > 0) {
        long previous = 0;
        for (BufferedContext child : children) {
          child.writeChild(out, child.oldestWord() - previous, levelsBelow - 1, continuationCounts);
          previous = child.oldestWord();
        }
        out.write(0);
      }
    }
  }
}
