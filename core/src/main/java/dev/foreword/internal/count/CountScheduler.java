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
  /** Takes one thread's shards, and keeps or frees their pages. */
  interface ShardConsumer {
    void accept(int shard, ShardCounts counts);
  }

  private final TokenizedCorpus text;
  private final int order;
  private final boolean continuationCounts;
  private final Workspace.ThreadAllocation crew;
  private final ShardPlan plan;

  /** Each receiver has tables of {@code receiverBytes}. */
  CountScheduler(
      TokenizedCorpus text,
      int order,
      boolean continuationCounts,
      int threads,
      long receiverBytes) {
    this.text = text;
    this.order = order;
    this.continuationCounts = continuationCounts;
    long tables = (long) text.terms().size() * ShardCounter.BYTES_FOR_EACH_TERM + receiverBytes;
    crew = text.workspace().allocateThreads(threads, tables);
    plan = new ShardPlan(text.frequencies(), ShardCounter.capacity(order, crew.bufferBytes()));
  }

  int shards() {
    return order == 1 ? 0 : plan.size();
  }

  /** How many receivers it needs. */
  int threads() {
    return Math.min(crew.threads(), shards());
  }

  /** The meter hears the number of tokens done. */
  ShardTotals run(List<? extends ShardConsumer> receivers, ProgressMeter meter) {
    ShardTotals totals = new ShardTotals(text.terms().size());
    int[] schedule = Arrays.copyOf(plan.largestFirst(), shards());
    int routed = schedule.length;
    if (routed > 0 && text.isInMemory() && routed < Character.MAX_VALUE) {
      long capacity = ShardCounter.capacity(order, crew.bufferBytes());
      routed = (int) Arrays.stream(schedule).filter(shard -> plan.tokens(shard) > capacity).count();
      index();
    }
    int mostTargets = NgramPartitioner.maxTargets(crew.bufferBytes(), text.workspace());
    for (int first = 0, end; first < schedule.length; first = end) {
      int routedEnd = Math.min(routed, first + mostTargets);
      end = routedEnd == routed ? schedule.length : routedEnd;
      Pages[] records = route(Arrays.copyOfRange(schedule, first, routedEnd));
      count(Arrays.copyOfRange(schedule, first, end), records, receivers, meter)
          .forEach(worker -> totals.add(worker.counter().totals()));
    }
    return totals;
  }

  private void index() {
    char[] shardOfWord = plan.shardOfWord();
    List<TokenBlock> blocks = text.blocks();
    Workers.forEach(
        crew.threads(),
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
              crew.threads(),
              blocks.size(),
              () -> new NgramPartitioner(format, targetOfWord, targets),
              (distributor, block) -> distributor.addAll(blocks.get(block)))
          .forEach(NgramPartitioner::flush);
    }
    return targets;
  }

  private record Worker(int number, ShardCounter counter, ShardConsumer receiver) {}

  /** The first of the shards have their records, and the rest are in the index. */
  private List<Worker> count(
      int[] shards, Pages[] records, List<? extends ShardConsumer> receivers, ProgressMeter meter) {
    AtomicInteger started = new AtomicInteger();
    ShardDispenser turns =
        new ShardDispenser(Arrays.stream(shards).mapToLong(plan::tokens).toArray());
    return Workers.forEach(
        threads(),
        shards.length,
        () -> {
          int number = started.getAndIncrement();
          return new Worker(number, newCounter(), receivers.get(number));
        },
        (worker, task) -> {
          int turn = turns.next(worker.number());
          int shard = shards[turn];
          ShardCounter counter = worker.counter();
          ShardCounts counts =
              turn < records.length
                  ? counter.count(plan, shard, records[turn])
                  : counter.count(plan, shard, text.blocks());
          worker.receiver().accept(shard, counts);
          meter.add(plan.tokens(shard));
        });
  }

  private ShardCounter newCounter() {
    return new ShardCounter(
        order, continuationCounts, text.frequencies(), crew.bufferBytes(), text.workspace());
  }
}
