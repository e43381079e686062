package dev.foreword.internal.estimate;

import dev.foreword.internal.count.ShardCounts;
import dev.foreword.internal.write.ContextSink;
import dev.foreword.internal.write.Followers;
import java.util.Arrays;

/** Turns shards of counts into contexts with probabilities, in a single walk over each. */
final class ShardEstimator {
  private final Smoother smoother;
  private final int longestContext;

  /** The followers of the open context at each depth. */
  private final Followers[] open;

  ShardEstimator(int order, Smoother smoother, float[] unigrams) {
    this.smoother = smoother;
    this.longestContext = order - 1;
    open = new Followers[order];
    Arrays.setAll(open, depth -> new Followers());
    open[0].probabilities = unigrams;
  }

  void estimate(ShardCounts shard, ContextSink sink) {
    ShardCounts.Cursor cursor = shard.cursor();
    for (int word = shard.firstWord(); word < shard.endWord(); word++) {
      estimateContext(cursor, 1, word, sink);
    }
  }

  private void estimateContext(
      ShardCounts.Cursor cursor, int depth, int oldestWord, ContextSink sink) {
    int size = cursor.size();
    if (size == 0) {
      return;
    }
    estimateFollowers(cursor, depth, size);
    if (depth < longestContext) {
      for (int older = cursor.nextChild(0); older != 0; older = cursor.nextChild(older)) {
        if (cursor.childSeenOnce()) {
          copyLeaf(cursor, depth + 1, older, sink);
        } else {
          estimateContext(cursor, depth + 1, older, sink);
        }
      }
    }
    sink.context(depth, oldestWord, open[depth]);
  }

  private void estimateFollowers(ShardCounts.Cursor cursor, int depth, int size) {
    Followers own = open[depth];
    Followers parent = open[depth - 1];
    own.resize(size);
    cursor.followers(size, own.parentIndexes, own.counts);
    for (int i = 0; i < size; i++) {
      own.words[i] = depth == 1 ? own.parentIndexes[i] : parent.words[own.parentIndexes[i]];
      own.probabilities[i] = parent.probabilities[own.parentIndexes[i]];
    }
    smoother.estimate(depth + 1, own);
  }

  private void copyLeaf(ShardCounts.Cursor cursor, int depth, int oldestWord, ContextSink sink) {
    sink.leaf(depth, oldestWord, cursor.onlyFollower());
    for (int length = depth + 1; length <= longestContext; length++) {
      sink.olderWord(depth, length, cursor.olderWord());
    }
  }
}
