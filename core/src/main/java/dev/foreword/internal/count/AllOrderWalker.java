package dev.foreword.internal.count;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.token.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Walks shards of raw counts on one thread. It derives the continuation counts and their counts of
 * counts from the trie, and buffers the wanted contexts.
 */
final class AllOrderWalker {
  /** The followers of the open context at one depth. */
  private static final class Level {
    int[] indexes = {};
    long[] counts = {};

    /** How many children have the follower. */
    long[] continuations = {};

    /** The part of its count that the children have; the rest came after a gap. */
    long[] childCounts = {};

    void resize(int size) {
      if (indexes.length < size) {
        indexes = new int[size + size / 4];
        counts = new long[indexes.length];
        continuations = new long[indexes.length];
        childCounts = new long[indexes.length];
      }
    }

    void addChild(int index, long count) {
      continuations[index]++;
      childCounts[index] += count;
    }
  }

  private final int longestContext;
  private final AllOrderCounts.ShapeVisitor shape;
  private final CountOfCounts continuationCountOfCounts = new CountOfCounts();
  private final Level[] levels;
  private final int[] olderWords = new int[Layout.MAX_ORDER];

  AllOrderWalker(int order, AllOrderCounts.ShapeVisitor shape) {
    this.longestContext = order - 1;
    this.shape = shape;
    levels = new Level[order];
    Arrays.setAll(levels, depth -> new Level());
  }

  /** Walks the contexts that end in the cursor's next word. Returns those that are wanted. */
  BufferedContext.@Nullable Branch walk(ShardCounts.Cursor cursor, int word, ContextSet wanted) {
    return branch(cursor, 1, word, wanted.child(word));
  }

  CountOfCounts continuationCountOfCounts() {
    return continuationCountOfCounts;
  }

  private BufferedContext.@Nullable Branch branch(
      ShardCounts.Cursor cursor, int depth, int oldestWord, @Nullable ContextSet wanted) {
    int size = cursor.size();
    if (size == 0) {
      return null;
    }
    Level own = levels[depth];
    own.resize(size);
    cursor.followers(size, own.indexes, own.counts);
    for (int i = 0; i < size; i++) {
      if (depth > 1) {
        levels[depth - 1].addChild(own.indexes[i], own.counts[i]);
      }
      own.continuations[i] = 0;
      own.childCounts[i] = 0;
    }
    List<BufferedContext> children = children(cursor, depth, size, wanted);
    for (int i = 0; i < size; i++) {
      // Nothing precedes a sentence's start, so its n-grams keep their raw counts.
      long afterGaps = own.counts[i] - own.childCounts[i];
      own.continuations[i] += oldestWord == Term.BOUNDARY ? afterGaps : Math.min(1, afterGaps);
      continuationCountOfCounts.add(depth + 1, own.continuations[i]);
    }
    return wanted == null
        ? null
        : new BufferedContext.Branch(
            oldestWord,
            Arrays.copyOf(own.indexes, size),
            Arrays.copyOf(own.counts, size),
            Arrays.copyOf(own.continuations, size),
            children);
  }

  private List<BufferedContext> children(
      ShardCounts.Cursor cursor, int depth, int size, @Nullable ContextSet wanted) {
    List<BufferedContext> kept = wanted == null ? List.of() : new ArrayList<>();
    int branches = 0;
    int leaves = 0;
    int word = depth < longestContext ? cursor.nextChild(0) : 0;
    for (; word != 0; word = cursor.nextChild(word)) {
      ContextSet childSet = wanted == null ? null : wanted.child(word);
      BufferedContext child;
      if (cursor.childSeenOnce()) {
        leaves++;
        child = leaf(cursor, depth + 1, word, childSet != null);
      } else {
        branches++;
        child = branch(cursor, depth + 1, word, childSet);
      }
      if (child != null) {
        kept.add(child);
      }
    }
    shape.context(depth, size, branches, leaves);
    return kept;
  }

  private @Nullable BufferedContext leaf(
      ShardCounts.Cursor cursor, int depth, int oldestWord, boolean wanted) {
    int index = cursor.onlyFollower();
    levels[depth - 1].addChild(index, 1);
    continuationCountOfCounts.add(depth + 1, 1);
    for (int length = depth + 1; length <= longestContext; length++) {
      int word = cursor.olderWord();
      olderWords[length - depth - 1] = word;
      continuationCountOfCounts.add(length + 1, word == Term.GAP ? 0 : 1);
    }
    return wanted ? new BufferedContext.Leaf(oldestWord, index, olderWords.clone()) : null;
  }
}
