package dev.foreword.spark;

import dev.foreword.internal.count.ShardPlan;
import java.util.stream.IntStream;
import org.apache.spark.Partitioner;

/** Gives each partition a run of shards, with about as many tokens as any other. */
final class ShardPartitioner extends Partitioner {
  private static final long serialVersionUID = 1L;

  private final int partitions;
  private final int[] partitionOfShard;

  /** Only the first {@code shards} of the plan are counted. */
  ShardPartitioner(ShardPlan plan, int shards, int wantedPartitions) {
    partitions = Math.max(1, Math.min(wantedPartitions, shards));
    partitionOfShard = new int[shards];
    double all = 1.0 + (double) IntStream.range(0, shards).mapToLong(plan::tokens).sum();
    long before = 0;
    for (int shard = 0; shard < shards; shard++) {
      double middle = (double) before + (double) plan.tokens(shard) / 2;
      partitionOfShard[shard] = (int) (partitions * middle / all);
      before += plan.tokens(shard);
    }
  }

  @Override
  public int numPartitions() {
    return partitions;
  }

  @Override
  public int getPartition(Object shard) {
    return partitionOfShard[(Integer) shard];
  }

  /** In order. */
  int[] shardsOf(int partition) {
    return IntStream.range(0, partitionOfShard.length)
        .filter(shard -> partitionOfShard[shard] == partition)
        .toArray();
  }
}
