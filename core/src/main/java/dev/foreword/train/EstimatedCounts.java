package dev.foreword.train;

import dev.foreword.count.ShardCounts;
import dev.foreword.model.format.ContextSource;
import java.util.List;

/** Counts seen as a model. */
record EstimatedCounts(List<ShardCounts> counts, Estimates estimates, Facts facts)
    implements ContextSource {
  @Override
  public int shards() {
    return counts.size();
  }

  @Override
  public int firstWord(int shard) {
    return counts.get(shard).firstWord();
  }

  @Override
  public int endWord(int shard) {
    return counts.get(shard).endWord();
  }

  @Override
  public Walker newWalker() {
    return estimates.newWalker(counts::get);
  }
}
