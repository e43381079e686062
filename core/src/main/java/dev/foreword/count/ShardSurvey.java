package dev.foreword.count;

import dev.foreword.text.token.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Walks shards of plain counts on one thread. It works out every continuation count from the tree,
 * tallies them, and keeps the contexts that are wanted.
 */
final class ShardSurvey {
  /** The followers of the open context at one depth. */
  private static final class Level {
    int[] places = {};
    int[] counts = {};

    /** How many children have the follower. */
    int[] continuations = {};

    /** The part of its count that the children have; the rest came after a gap. */
    int[] claimed = {};

    void resize(int size) {
      if (places.length < size) {
        places = new int[2 * size];
        counts = new int[2 * size];
        continuations = new int[2 * size];
        claimed = new int[2 * size];
      }
    }

    void claim(int place, int count) {
      continuations[place]++;
      claimed[place] += count;
    }
  }

  private final int longestContext;
  private final EveryOrder.Shape shape;
  private final Tally continuationTally = new Tally();
  private final Level[] levels;
  private final int[] olderWords = new int[NgramCounts.MAX_ORDER];

  ShardSurvey(int order, int vocabularySize, EveryOrder.Shape shape) {
    this.longestContext = order - 1;
    this.shape = shape;
    levels = new Level[order];
    Arrays.setAll(levels, depth -> new Level());
    levels[0].resize(vocabularySize);
  }

  /** Returns the shard's wanted one-word contexts, in order. */
  List<KeptContext.Branch> walk(ShardCounts shard, ContextSet wanted) {
    ShardCounts.Cursor cursor = shard.cursor();
    List<KeptContext.Branch> kept = new ArrayList<>();
    for (int word = shard.firstWord(); word < shard.endWord(); word++) {
      KeptContext.Branch root = branch(cursor, 1, word, wanted.after(word));
      if (root != null) {
        kept.add(root);
      }
    }
    return kept;
  }

  Tally continuationTally() {
    return continuationTally;
  }

  /** The number of different words that this one follows. */
  int predecessors(int word) {
    return levels[0].continuations[word];
  }

  private KeptContext.@Nullable Branch branch(
      ShardCounts.Cursor cursor, int depth, int oldestWord, @Nullable ContextSet wanted) {
    int size = cursor.size();
    if (size == 0) {
      return null;
    }
    Level own = levels[depth];
    own.resize(size);
    cursor.followers(size, own.places, own.counts);
    for (int i = 0; i < size; i++) {
      levels[depth - 1].claim(own.places[i], own.counts[i]);
      own.continuations[i] = 0;
      own.claimed[i] = 0;
    }
    List<KeptContext> children = children(cursor, depth, size, wanted);
    for (int i = 0; i < size; i++) {
      // Nothing precedes a sentence's start, so its n-grams keep their plain counts.
      int unclaimed = own.counts[i] - own.claimed[i];
      own.continuations[i] += oldestWord == Term.BOUNDARY ? unclaimed : Math.min(1, unclaimed);
      continuationTally.add(depth + 1, own.continuations[i]);
    }
    return wanted == null
        ? null
        : new KeptContext.Branch(
            oldestWord,
            Arrays.copyOf(own.places, size),
            Arrays.copyOf(own.counts, size),
            Arrays.copyOf(own.continuations, size),
            children);
  }

  private List<KeptContext> children(
      ShardCounts.Cursor cursor, int depth, int size, @Nullable ContextSet wanted) {
    List<KeptContext> kept = wanted == null ? List.of() : new ArrayList<>();
    int branches = 0;
    int leaves = 0;
    int word = depth < longestContext ? cursor.nextChild(0) : 0;
    for (; word != 0; word = cursor.nextChild(word)) {
      ContextSet longer = wanted == null ? null : wanted.after(word);
      KeptContext child;
      if (cursor.childSeenOnce()) {
        leaves++;
        child = leaf(cursor, depth + 1, word, longer != null);
      } else {
        branches++;
        child = branch(cursor, depth + 1, word, longer);
      }
      if (child != null) {
        kept.add(child);
      }
    }
    shape.context(depth, size, branches, leaves);
    return kept;
  }

  private @Nullable KeptContext leaf(
      ShardCounts.Cursor cursor, int depth, int oldestWord, boolean wanted) {
    int place = cursor.onlyFollower();
    levels[depth - 1].claim(place, 1);
    continuationTally.add(depth + 1, 1);
    for (int length = depth + 1; length <= longestContext; length++) {
      int word = cursor.olderWord();
      olderWords[length - depth - 1] = word;
      continuationTally.add(length + 1, word == Term.GAP ? 0 : 1);
    }
    return wanted ? new KeptContext.Leaf(oldestWord, place, olderWords.clone()) : null;
  }
}
