package dev.foreword.spark;

import dev.foreword.internal.count.SegmentRouter;
import dev.foreword.internal.count.ShardCounter;
import dev.foreword.internal.count.ShardPlan;
import dev.foreword.internal.count.ShardTotals;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.train.NgramSettings;
import dev.foreword.internal.vocabulary.SortedSpellings;
import dev.foreword.internal.vocabulary.WordCounts;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/**
 * The counts of every shard, on the executors' disks. Spark makes again whatever a lost executor
 * held.
 */
final class ClusterCounts implements AutoCloseable {
  /** The key of a partition's last element, which is its totals and no page of a shard. */
  static final int TOTALS = -1;

  /** So that a failed task loses no more than a minute or so. */
  private static final long TOKENS_FOR_EACH_TASK = 100_000_000;

  private static final int SHARDS_FOR_EACH_TASK = 4;

  private final Counter counter;

  /** The pages of each shard in order, by its number. */
  private final JavaPairRDD<Integer, byte[]> pages;

  /** What the tasks need, to route and to count. */
  private record Counter(
      NgramSettings settings,
      TaskBudget budget,
      long bufferBytes,
      BroadcastValue<WordCounts> words,
      ShardPlan plan,
      ShardPartitioner partitioner)
      implements Serializable {

    Iterator<Tuple2<Integer, byte[]>> route(Iterator<Tuple2<byte[][], byte[][]>> segments) {
      Workspace workspace = budget.open();
      SegmentRouter router =
          new SegmentRouter(words.get().terms(), plan, settings.order(), workspace);
      return FlatMapIterator.of(
          segments,
          segment -> {
            try (SortedSpellings spellings = ClusterVocabulary.load(segment._1(), workspace);
                Pages text = Pages.of(workspace, segment._2())) {
              List<Pages> records = router.route(spellings, text);
              return FlatMapIterator.of(
                  IntStream.range(0, records.size()).iterator(),
                  shard -> drain(shard, records.get(shard)));
            }
          });
    }

    Iterator<Tuple2<Integer, byte[]>> count(Iterator<Tuple2<Integer, byte[]>> routed) {
      Workspace workspace = budget.open();
      int[] shards = partitioner.shardsOf(TaskContext.getPartitionId());
      List<Pages> records =
          Stream.generate(() -> new Pages(workspace)).limit(shards.length).toList();
      routed.forEachRemaining(page -> records.get(page._1() - shards[0]).addExported(page._2()));
      ShardCounter own =
          new ShardCounter(
              settings.order(),
              settings.hasContinuationCounts(),
              words.get().frequencies(),
              bufferBytes,
              workspace);
      return FlatMapIterator.of(
          IntStream.rangeClosed(0, shards.length).iterator(),
          index ->
              index < shards.length
                  ? drain(shards[index], own.count(plan, shards[index], records.get(index)).pages())
                  : List.of(new Tuple2<>(TOTALS, JavaSerialization.serialize(own.totals())))
                      .iterator());
    }

    /** Gives each page, and then frees them. */
    private static Iterator<Tuple2<Integer, byte[]>> drain(int shard, Pages pages) {
      int last = pages.count() - 1;
      return FlatMapIterator.of(
          IntStream.rangeClosed(0, last).iterator(),
          page -> {
            byte[] bytes = pages.export(page);
            if (page == last) {
              pages.close();
            }
            return List.of(new Tuple2<>(shard, bytes)).iterator();
          });
    }
  }

  ClusterCounts(
      JavaSparkContext spark,
      JavaPairRDD<byte[][], byte[][]> segments,
      WordCounts words,
      NgramSettings settings,
      TaskBudget budget) {
    long tokens = Arrays.stream(words.frequencies()).sum();
    int tasks = (int) Math.max(3L * spark.defaultParallelism(), tokens / TOKENS_FOR_EACH_TASK);
    long bufferBytes =
        budget.bufferBytes((long) words.terms().size() * ShardCounter.BYTES_FOR_EACH_TERM);
    long capacity = ShardCounter.capacity(settings.order(), bufferBytes);
    ShardPlan plan =
        new ShardPlan(
            words.frequencies(),
            capacity,
            Math.max(ShardPlan.USUAL_FULL_SHARDS, SHARDS_FOR_EACH_TASK * tasks));
    boolean hasContexts = settings.order() > 1;
    counter =
        new Counter(
            settings,
            budget,
            bufferBytes,
            new BroadcastValue<>(spark, words, WordCounts.class),
            plan,
            new ShardPartitioner(plan, hasContexts ? plan.size() : 0, tasks));
    pages =
        segments
            .filter(segment -> hasContexts)
            .mapPartitionsToPair(counter::route)
            .partitionBy(counter.partitioner())
            .mapPartitionsToPair(counter::count)
            .persist(StorageLevel.DISK_ONLY());
  }

  /** Counts the shards. */
  ShardTotals totals() {
    return JavaSerialization.sum(
        pages.filter(page -> page._1() == TOTALS).values(), ShardTotals.class, ShardTotals::add);
  }

  /** Works on one partition's shards, on an executor. */
  interface Task<T extends Serializable> extends Serializable {
    T run(PartitionShards shards, Workspace workspace);
  }

  /** Runs the task on every partition, and adds up what they give. */
  <T extends Serializable> T forEachPartition(Task<T> task, Class<T> type, Function2<T, T, T> add) {
    ShardPlan plan = counter.plan();
    TaskBudget budget = counter.budget();
    JavaRDD<byte[]> results =
        pages.mapPartitions(
            own -> {
              Workspace workspace = budget.open();
              T result = task.run(new PartitionShards(own, plan, workspace), workspace);
              return List.of(JavaSerialization.serialize(result)).iterator();
            });
    return JavaSerialization.sum(results, type, add);
  }

  @Override
  public void close() {
    pages.unpersist(false);
    counter.words().close();
  }
}
