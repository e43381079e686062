package dev.foreword.internal.count;

import dev.foreword.internal.token.Term;

/** Enumerates the n-grams in the trie of each shard, and then frees the shard. */
final class ShardWalker implements CountScheduler.ShardConsumer {
  private final int longestContext;
  private final NgramVisitor visitor;

  /** An n-gram, filled from its end: the follower, and before it the context. */
  private final int[] ids;

  /** For each context length, the followers of the current context. */
  private final int[][] followers;

  private long[] counts = {};

  ShardWalker(int order, NgramVisitor visitor) {
    this.longestContext = order - 1;
    this.visitor = visitor;
    this.ids = new int[order];
    this.followers = new int[order][0];
  }

  @Override
  public void accept(int number, ShardCounts shard) {
    ShardCounts.Cursor cursor = shard.cursor();
    for (int word = shard.firstWord(); word < shard.endWord(); word++) {
      context(cursor, 1, word);
    }
    shard.pages().close();
  }

  private void context(ShardCounts.Cursor cursor, int depth, int oldestWord) {
    int start = longestContext - depth;
    ids[start] = oldestWord;
    int size = cursor.size();
    if (followers[depth].length < size) {
      followers[depth] = new int[size + size / 2];
      counts = counts.length < size ? new long[size + size / 2] : counts;
    }
    int[] own = followers[depth];
    cursor.followers(size, own, counts);
    for (int i = 0; i < size; i++) {
      own[i] = depth == 1 ? own[i] : followers[depth - 1][own[i]];
      ids[longestContext] = own[i];
      visitor.visit(ids, start, depth + 1, counts[i]);
    }
    if (size == 0 || depth == longestContext) {
      return;
    }
    for (int word = cursor.nextChild(0); word != 0; word = cursor.nextChild(word)) {
      if (cursor.childSeenOnce()) {
        ids[longestContext] = own[cursor.onlyFollower()];
        seenOnce(cursor, start - 1, word);
      } else {
        context(cursor, depth + 1, word);
      }
    }
  }

  private void seenOnce(ShardCounts.Cursor cursor, int firstStart, int oldestWord) {
    for (int start = firstStart; start >= 0; start--) {
      ids[start] = start == firstStart ? oldestWord : cursor.olderWord();
      if (ids[start] != Term.GAP) {
        visitor.visit(ids, start, ids.length - start, 1);
      }
    }
  }
}
