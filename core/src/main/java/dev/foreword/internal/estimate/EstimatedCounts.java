package dev.foreword.internal.estimate;

import dev.foreword.internal.count.ShardCounts;
import dev.foreword.internal.write.ContextSource;
import java.util.List;

/** Counts seen as a model. */
public record EstimatedCounts(List<ShardCounts> counts, ModelEstimator estimates, Metadata facts)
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
