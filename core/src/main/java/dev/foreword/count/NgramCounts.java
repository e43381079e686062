package dev.foreword.count;

import dev.foreword.Progress;
import dev.foreword.text.token.Term;
import dev.foreword.work.Meter;
import dev.foreword.work.Workers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** All the n-gram counts of a corpus, up to one order. */
public final class NgramCounts {
  /** The longest n-gram. */
  public static final int MAX_ORDER = 6;

  private final List<Term> terms;
  private final long tokens;
  private final long[] unigrams;
  private final Tally tally = new Tally();
  private final List<ShardCounts> shards;

  private NgramCounts(
      TokenizedCorpus text, int order, boolean continuationCounts, int threads, Progress progress) {
    terms = text.terms();
    unigrams = text.frequencies().clone();
    unigrams[Term.GAP] = 0;
    tokens = Arrays.stream(unigrams).sum();
    if (order == 1) {
      shards = List.of();
    } else {
      ShardPlan plan = new ShardPlan(text.frequencies());
      ShardCounts[] counted = new ShardCounts[plan.size()];
      Meter meter = new Meter(progress, "Counting", tokens);
      index(text.blocks(), plan, threads);
      int[] schedule = largestFirst(plan);
      List<ShardCounter> counters =
          Workers.forEach(
              threads,
              plan.size(),
              () -> new ShardCounter(order, continuationCounts, terms.size()),
              (counter, turn) -> {
                int shard = schedule[turn];
                counted[shard] = countShard(text, plan, shard, counter);
                meter.add(plan.tokens(shard));
              });
      shards = List.of(counted);
      addUp(counters, continuationCounts);
    }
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

  /** Each id's count. The caller must not change the array. */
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
