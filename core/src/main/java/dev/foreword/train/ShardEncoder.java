package dev.foreword.train;

import dev.foreword.count.ShardCounts;
import dev.foreword.model.format.EncodedShard;
import dev.foreword.model.format.Layout;
import dev.foreword.model.format.NodeWriter;
import java.util.stream.IntStream;

/** Estimates and encodes shards, one at a time, in a single walk over each shard's counts. */
final class ShardEncoder {
  private final Estimator estimator;
  private final int longestContext;
  private final NodeWriter nodes;

  // The followers of the open context at each depth.
  private final int[][] words;
  private final float[][] probabilities;

  private int[] places = {};
  private int[] counts = {};

  ShardEncoder(Layout layout, Estimator estimator, float[] unigrams, NodeWriter nodes) {
    this.estimator = estimator;
    this.longestContext = layout.order() - 1;
    this.nodes = nodes;
    words = new int[layout.order()][0];
    probabilities = new float[layout.order()][0];
    words[0] = IntStream.range(0, layout.terms()).toArray();
    probabilities[0] = unigrams;
  }

  EncodedShard encode(ShardCounts shard) {
    ShardCounts.Cursor cursor = shard.cursor();
    nodes.startShard(shard.firstWord(), shard.endWord());
    for (int word = shard.firstWord(); word < shard.endWord(); word++) {
      encodeContext(cursor, 1, word);
    }
    return nodes.finishShard();
  }

  private void encodeContext(ShardCounts.Cursor cursor, int depth, int oldestWord) {
    int size = cursor.size();
    if (size == 0) {
      return;
    }
    float backoff = estimate(cursor, depth, size);
    if (depth < longestContext) {
      for (int older = cursor.nextChild(0); older != 0; older = cursor.nextChild(older)) {
        if (cursor.childSeenOnce()) {
          copyLeaf(cursor, depth + 1, older);
        } else {
          encodeContext(cursor, depth + 1, older);
        }
      }
    }
    nodes.context(depth, oldestWord, backoff, size, words[depth], probabilities[depth]);
  }

  private float estimate(ShardCounts.Cursor cursor, int depth, int size) {
    if (words[depth].length < size) {
      grow(depth, size + size / 2);
    }
    cursor.followers(size, places, counts);
    for (int i = 0; i < size; i++) {
      words[depth][i] = words[depth - 1][places[i]];
      probabilities[depth][i] = probabilities[depth - 1][places[i]];
    }
    return estimator.estimate(depth + 1, size, counts, probabilities[depth]);
  }

  private void copyLeaf(ShardCounts.Cursor cursor, int depth, int oldestWord) {
    nodes.leaf(depth, oldestWord, cursor.onlyFollower());
    for (int length = depth + 1; length <= longestContext; length++) {
      nodes.olderWord(depth, length, cursor.olderWord());
    }
  }

  private void grow(int depth, int capacity) {
    words[depth] = new int[capacity];
    probabilities[depth] = new float[capacity];
    if (places.length < capacity) {
      places = new int[capacity];
      counts = new int[capacity];
    }
  }
}
