package dev.foreword.internal.count;

import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.vocabulary.TokenBlock;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Schedules the counting of a text's shards on threads.
 *
 * <p>If the text is in memory, each shard's records are gathered from it through an index.
 * Otherwise, and for a word with more records than a thread can sort, one pass over the text first
 * distributes them to pages.
 */
final class CountScheduler {
  /** Receives one thread's counted shards, and keeps or frees their pages. */
  interface ShardConsumer {
    void accept(int shard, ShardCounts counts);
  }

  private final TokenizedCorpus text;
  private final int order;
  private final boolean continuationCounts;
  private final Workspace.ThreadAllocation allocation;
  private final ShardPlan plan;

  /** Each consumer has tables of {@code consumerBytes}. */
  CountScheduler(
      TokenizedCorpus text,
      int order,
      boolean continuationCounts,
      int threads,
      long consumerBytes) {
    this.text = text;
    this.order = order;
    this.continuationCounts = continuationCounts;
    long tables = (long) text.terms().size() * ShardCounter.BYTES_FOR_EACH_TERM + consumerBytes;
    allocation = text.workspace().allocateThreads(threads, tables);
    plan =
        new ShardPlan(text.frequencies(), ShardCounter.capacity(order, allocation.bufferBytes()));
  }

  int shards() {
    return order == 1 ? 0 : plan.size();
  }

  /** How many consumers {@link #run} needs. */
  int threads() {
    return Math.min(allocation.threads(), shards());
  }

  /** Progress is measured in tokens. */
  ShardTotals run(List<? extends ShardConsumer> consumers, ProgressMeter meter) {
    ShardTotals totals = new ShardTotals(text.terms().size());
    int[] schedule = Arrays.copyOf(plan.largestFirst(), shards());
    int routed = schedule.length;
    if (routed > 0 && text.isInMemory() && routed < Character.MAX_VALUE) {
      long capacity = ShardCounter.capacity(order, allocation.bufferBytes());
      routed = (int) Arrays.stream(schedule).filter(shard -> plan.tokens(shard) > capacity).count();
      index();
    }
    int maxTargets = NgramPartitioner.maxTargets(allocation.bufferBytes(), text.workspace());
    for (int first = 0, end; first < schedule.length; first = end) {
      int routedEnd = Math.min(routed, first + maxTargets);
      end = routedEnd == routed ? schedule.length : routedEnd;
      Pages[] records = route(Arrays.copyOfRange(schedule, first, routedEnd));
      count(Arrays.copyOfRange(schedule, first, end), records, consumers, meter)
          .forEach(worker -> totals.add(worker.counter().totals()));
    }
    return totals;
  }

  private void index() {
    char[] shardOfWord = plan.shardOfWord();
    List<TokenBlock> blocks = text.blocks();
    Workers.forEach(
        allocation.threads(),
        blocks.size(),
        () -> new char[TokenBlock.MAX_LENGTH],
        (scratch, block) -> blocks.get(block).index(plan.size(), shardOfWord, scratch));
  }

  private Pages[] route(int[] shards) {
    Pages[] targets = NgramPartitioner.newTargets(shards.length, text.workspace());
    if (shards.length > 0) {
      RecordFormat format = RecordFormat.of(order, plan.terms());
      int[] targetOfWord = plan.targetOfWord(shards);
      List<TokenBlock> blocks = text.blocks();
      Workers.forEach(
              allocation.threads(),
              blocks.size(),
              () -> new NgramPartitioner(format, targetOfWord, targets),
              (partitioner, block) -> partitioner.addAll(blocks.get(block)))
          .forEach(NgramPartitioner::flush);
    }
    return targets;
  }

  private record Worker(int number, ShardCounter counter, ShardConsumer consumer) {}

  /**
   * The first {@code records.length} shards are read from those pages, and the rest through the
   * blocks' index.
   */
  private List<Worker> count(
      int[] shards, Pages[] records, List<? extends ShardConsumer> consumers, ProgressMeter meter) {
    AtomicInteger started = new AtomicInteger();
    ShardDispenser dispenser =
        new ShardDispenser(Arrays.stream(shards).mapToLong(plan::tokens).toArray());
    return Workers.forEach(
        threads(),
        shards.length,
        () -> {
          int number = started.getAndIncrement();
          return new Worker(number, newCounter(), consumers.get(number));
        },
        (worker, task) -> {
          int position = dispenser.next(worker.number());
          int shard = shards[position];
          ShardCounter counter = worker.counter();
          ShardCounts counts =
              position < records.length
                  ? counter.count(plan, shard, records[position])
                  : counter.count(plan, shard, text.blocks());
          worker.consumer().accept(shard, counts);
          meter.add(plan.tokens(shard));
        });
  }

  private ShardCounter newCounter() {
    return new ShardCounter(
        order, continuationCounts, text.frequencies(), allocation.bufferBytes(), text.workspace());
  }
}
