package dev.foreword.count;

import dev.foreword.Progress;
import dev.foreword.text.token.Term;
import dev.foreword.work.Meter;
import dev.foreword.work.Workers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** All the n-gram counts of a corpus, up to one order. */
public final class NgramCounts {
  /** The longest n-gram. */
  public static final int MAX_ORDER = 6;

  private final List<Term> terms;
  private final long tokens;
  private final long[] frequencies;
  private final long[] unigrams;
  private final Tally tally = new Tally();
  private final List<ShardCounts> shards;

  private NgramCounts(
      TokenizedCorpus text, int order, boolean continuationCounts, int threads, Progress progress) {
    terms = text.terms();
    frequencies = text.frequencies();
    unigrams = frequencies.clone();
    unigrams[Term.GAP] = 0;
    tokens = Arrays.stream(unigrams).sum();
    if (order == 1) {
      shards = List.of();
    } else {
      ShardPlan plan = new ShardPlan(text.frequencies());
      ShardCounts[] counted = new ShardCounts[plan.size()];
      Meter meter = new Meter(progress, "Counting", tokens);
      List<ShardCounter> counters =
          countShards(
              text,
              plan,
              () -> new ShardCounter(order, continuationCounts, terms.size()),
              () -> (shard, number) -> counted[number] = shard,
              threads,
              meter);
      shards = List.of(counted);
      addUp(counters, continuationCounts);
    }
    for (long count : unigrams) {
      tally.add(1, count);
    }
  }

  /** Counts that were derived from others. The tally of the longer n-grams is still to be added. */
  NgramCounts(NgramCounts source, long[] unigrams, List<ShardCounts> shards) {
    this.terms = source.terms;
    this.tokens = source.tokens;
    this.frequencies = source.frequencies;
    this.unigrams = unigrams;
    this.shards = shards;
    for (long count : unigrams) {
      tally.add(1, count);
    }
  }

  /**
   * Counts on {@code threads} threads. With {@code continuationCounts}, the orders below the
   * highest get the adjusted counts of Kneser-Ney.
   */
  public static NgramCounts of(
      TokenizedCorpus text, int order, boolean continuationCounts, int threads, Progress progress) {
    return new NgramCounts(text, order, continuationCounts, threads, progress);
  }

  /**
   * Gives every n-gram from 1 to {@code order} words long, with its plain count, to one of the
   * visitors, each of which serves one thread. No shard is kept after it has been visited.
   *
   * @param meter hears the number of tokens done
   */
  public static Tally visit(
      TokenizedCorpus text, int order, List<? extends NgramVisitor> visitors, Meter meter) {
    Tally tally = new Tally();
    long[] frequencies = text.frequencies();
    int[] word = new int[1];
    for (int id = Term.GAP + 1; id < frequencies.length; id++) {
      if (frequencies[id] > 0) {
        word[0] = id;
        tally.add(1, frequencies[id]);
        visitors.get(0).visit(word, 0, 1, frequencies[id]);
      }
    }
    if (order > 1) {
      AtomicInteger next = new AtomicInteger();
      countShards(
              text,
              new ShardPlan(frequencies),
              () -> new ShardCounter(order, false, frequencies.length),
              () -> {
                ShardWalker walker = new ShardWalker(order, visitors.get(next.getAndIncrement()));
                return (shard, number) -> walker.walk(shard);
              },
              visitors.size(),
              meter)
          .forEach(counter -> tally.add(counter.tally()));
    }
    return tally;
  }

  private record Worker(ShardCounter counter, ObjIntConsumer<ShardCounts> consumer) {}

  /** Each thread has a counter, and a consumer that takes its shards and their numbers. */
  private static List<ShardCounter> countShards(
      TokenizedCorpus text,
      ShardPlan plan,
      Supplier<ShardCounter> newCounter,
      Supplier<ObjIntConsumer<ShardCounts>> newConsumer,
      int threads,
      Meter meter) {
    index(text.blocks(), plan, threads);
    int[] schedule = largestFirst(plan);
    List<Worker> workers =
        Workers.forEach(
            threads,
            plan.size(),
            () -> new Worker(newCounter.get(), newConsumer.get()),
            (worker, turn) -> {
              int shard = schedule[turn];
              worker.consumer().accept(countShard(text, plan, shard, worker.counter()), shard);
              meter.add(plan.tokens(shard));
            });
    return workers.stream().map(Worker::counter).toList();
  }

  private static void index(List<TokenBlock> blocks, ShardPlan plan, int threads) {
    Workers.forEach(
        threads,
        blocks.size(),
        () -> new char[TokenBlock.MAX_LENGTH],
        (scratch, block) -> blocks.get(block).index(plan, scratch));
  }

  /** Then each thread sizes its buffers once, and all finish together. */
  private static int[] largestFirst(ShardPlan plan) {
    return IntStream.range(0, plan.size())
        .boxed()
        .sorted(Comparator.comparingLong(shard -> -plan.tokens(shard)))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  private static ShardCounts countShard(
      TokenizedCorpus text, ShardPlan plan, int shard, ShardCounter counter) {
    counter.records().prepare(plan.firstWord(shard), plan.endWord(shard), text.frequencies());
    for (TokenBlock block : text.blocks()) {
      block.gather(shard, counter.records());
    }
    return counter.count(plan.firstWord(shard), plan.endWord(shard), plan.tokens(shard));
  }

  private void addUp(List<ShardCounter> counters, boolean continuationCounts) {
    if (continuationCounts) {
      Arrays.fill(unigrams, 0);
    }
    for (ShardCounter counter : counters) {
      tally.add(counter.tally());
      for (int word = 0; continuationCounts && word < unigrams.length; word++) {
        unigrams[word] += counter.predecessors()[word];
      }
    }
  }

  /** The vocabulary, by id. */
  public List<Term> terms() {
    return terms;
  }

  /** The length of the text, counting sentence ends where they are marked. */
  public long tokens() {
    return tokens;
  }

  /** How often each id occurs. The caller must not change the array. */
  public long[] frequencies() {
    return frequencies;
  }

  /** Each id's count as a unigram. The caller must not change the array. */
  public long[] unigrams() {
    return unigrams;
  }

  public Tally tally() {
    return tally;
  }

  /** The longer n-grams, in order of the context's last word. */
  public List<ShardCounts> shards() {
    return shards;
  }
}
