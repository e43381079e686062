package dev.foreword.internal.estimate;

import dev.foreword.internal.count.ShardCounts;
import dev.foreword.internal.write.ContextSource;
import java.util.List;

/** Counted shards as a source of contexts, whose probabilities are estimated during each walk. */
public record EstimatedCounts(List<ShardCounts> counts, ModelEstimator estimator, Metadata metadata)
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
    return estimator.newWalker(counts::get);
  }
}
