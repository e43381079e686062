package dev.foreword.spark;

import dev.foreword.internal.count.ShardCounts;
import dev.foreword.internal.count.ShardPlan;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import java.util.Iterator;
import java.util.function.IntConsumer;
import scala.Tuple2;

/** Reads one partition of {@link ClusterCounts}, a shard at a time. */
final class PartitionShards {
  private final Iterator<Tuple2<Integer, byte[]>> pages;
  private final ShardPlan plan;
  private final Pages current;

  PartitionShards(Iterator<Tuple2<Integer, byte[]>> pages, ShardPlan plan, Workspace workspace) {
    this.pages = pages;
    this.plan = plan;
    this.current = new Pages(workspace);
  }

  /** Gives each shard's number in order, once. */
  void forEach(IntConsumer action) {
    Tuple2<Integer, byte[]> page = pages.next();
    while (page._1() != ClusterCounts.TOTALS) {
      int shard = page._1();
      for (; page._1() == shard; page = pages.next()) {
        current.addExported(page._2());
      }
      action.accept(shard);
      current.close();
    }
  }

  /** The counts of the shard that {@link #forEach} has just given. */
  ShardCounts counts(int shard) {
    return new ShardCounts(plan.firstWord(shard), plan.endWord(shard), current);
  }
}
