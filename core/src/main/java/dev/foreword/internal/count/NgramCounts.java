package dev.foreword.internal.count;

import dev.foreword.Progress;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.TermTable;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import dev.foreword.internal.vocabulary.WordCounts;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** All the n-gram counts of a corpus, up to one order. */
public final class NgramCounts {

  /** The lists of followers of one {@link ShardWalker}. */
  private static final int WALKER_BYTES_FOR_EACH_TERM = 8;

  private final WordCounts words;
  private final long[] unigrams;
  private final int maxFanOut;
  private final CountOfCounts countOfCounts = new CountOfCounts();
  private final List<ShardCounts> shards;
  private final Workspace workspace;

  /** The caller adds the counts of counts of the orders above 1. */
  NgramCounts(
      WordCounts words,
      ShardTotals totals,
      boolean countsPredecessors,
      List<ShardCounts> shards,
      Workspace workspace) {
    this.words = words;
    this.maxFanOut = totals.maxFanOut;
    this.shards = shards;
    this.workspace = workspace;
    unigrams = words.frequencies().clone();
    if (countsPredecessors) {
      Arrays.setAll(unigrams, id -> totals.predecessors[id]);
    }
    unigrams[Term.GAP] = 0;
    for (long count : unigrams) {
      countOfCounts.add(1, count);
    }
  }

  /**
   * Counts on up to {@code threads} threads. With {@code continuationCounts}, the orders below the
   * highest get the adjusted counts of Kneser-Ney.
   */
  public static NgramCounts of(
      TokenizedCorpus text, int order, boolean continuationCounts, int threads, Progress progress) {
    CountScheduler scheduler = new CountScheduler(text, order, continuationCounts, threads, 0);
    ShardCounts[] shards = new ShardCounts[scheduler.shards()];
    CountScheduler.ShardConsumer consumer = (shard, counts) -> shards[shard] = counts;
    ShardTotals totals =
        scheduler.run(Collections.nCopies(scheduler.threads(), consumer), meter(text, progress));
    return of(
        text.words(), totals, continuationCounts && order > 1, List.of(shards), text.workspace());
  }

  /** Counts whose shards were counted, and are kept, elsewhere. */
  public static NgramCounts withoutShards(
      WordCounts words, ShardTotals totals, int order, boolean continuationCounts) {
    return of(words, totals, continuationCounts && order > 1, List.of(), Workspace.unbounded());
  }

  private static NgramCounts of(
      WordCounts words,
      ShardTotals totals,
      boolean countsPredecessors,
      List<ShardCounts> shards,
      Workspace workspace) {
    NgramCounts counts = new NgramCounts(words, totals, countsPredecessors, shards, workspace);
    counts.countOfCounts.add(totals.countOfCounts);
    return counts;
  }

  static ProgressMeter meter(TokenizedCorpus text, Progress progress) {
    return new ProgressMeter(progress, "Counting", tokens(text.frequencies()));
  }

  /**
   * Gives every n-gram from 1 to {@code order} words long, with its raw count, to one of the
   * visitors, each of which serves one thread. No shard is kept after it has been visited.
   *
   * @param meter receives the number of tokens done
   */
  public static CountOfCounts visit(
      TokenizedCorpus text, int order, List<? extends NgramVisitor> visitors, ProgressMeter meter) {
    CountOfCounts countOfCounts = new CountOfCounts();
    visitWords(
        text,
        (ids, start, n, count) -> {
          countOfCounts.add(1, count);
          visitors.get(0).visit(ids, start, n, count);
        });
    if (order > 1) {
      long walkerBytes = (long) text.terms().size() * WALKER_BYTES_FOR_EACH_TERM;
      List<ShardWalker> walkers =
          visitors.stream().map(each -> new ShardWalker(order, each)).toList();
      CountScheduler scheduler =
          new CountScheduler(text, order, false, visitors.size(), walkerBytes);
      countOfCounts.add(scheduler.run(walkers, meter).countOfCounts);
    }
    return countOfCounts;
  }

  /** Gives the visitor each word of the text with its count, and returns the sum of those. */
  public static long visitWords(TokenizedCorpus text, NgramVisitor visitor) {
    long[] frequencies = text.frequencies();
    int[] word = new int[1];
    long total = 0;
    for (int id = Term.GAP + 1; id < frequencies.length; id++) {
      if (frequencies[id] > 0) {
        word[0] = id;
        total += frequencies[id];
        visitor.visit(word, 0, 1, frequencies[id]);
      }
    }
    return total;
  }

  /** The vocabulary, by id. */
  public TermTable terms() {
    return words.terms();
  }

  /** The length of the text, counting sentence ends where they are marked. */
  public long tokens() {
    return tokens(frequencies());
  }

  private static long tokens(long[] frequencies) {
    return Arrays.stream(frequencies).sum() - frequencies[Term.GAP];
  }

  /** How often each id occurs. The caller must not change the array. */
  public long[] frequencies() {
    return words.frequencies();
  }

  /** Each id's count as a unigram. The caller must not change the array. */
  public long[] unigrams() {
    return unigrams;
  }

  public CountOfCounts countOfCounts() {
    return countOfCounts;
  }

  /** The longer n-grams, in order of the context's last word. */
  public List<ShardCounts> shards() {
    return shards;
  }

  /** The most followers, or children, of any context. */
  public int maxFanOut() {
    return maxFanOut;
  }

  /**
   * Sets memory aside for one thread's tables, if need be by moving shards to disk.
   *
   * @throws ForewordException if the budget is too small
   */
  public void reserve(long threadBytes) {
    workspace.reserve(0, threadBytes, 0);
    for (int shard = 0; shard < shards.size() && workspace.isOverBudget(); shard++) {
      shards.get(shard).pages().spill();
    }
  }

  /** Where the shards are kept. */
  public Workspace workspace() {
    return workspace;
  }
}
