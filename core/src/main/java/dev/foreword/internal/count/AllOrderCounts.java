package dev.foreword.internal.count;

import dev.foreword.Progress;
import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Raw and Kneser-Ney continuation counts for every order up to a maximum, from one counting pass.
 * Only the contexts that occur in a held-out text are kept, but the counts of counts and the
 * unigrams are those of the whole corpus, so a model made from them scores that text as the whole
 * model would.
 */
public final class AllOrderCounts {
  /** Receives the shape of the whole trie on one thread, in post-order. */
  public interface ShapeVisitor {
    void context(int depth, int followers, int branches, int leaves);
  }

  /** A walker's lists of followers, and the contexts that it buffers for one word. */
  private static final int WALKER_BYTES_FOR_EACH_TERM = 60;

  private final TokenizedCorpus text;
  private final ShardTotals plain;
  private final CountOfCounts continuationCountOfCounts = new CountOfCounts();

  /** By {@linkplain #kind kind of counts}, and then by shard. */
  private final ShardCounts[][] shards;

  /**
   * Counts {@code text} up to the order, and keeps the contexts that occur in {@code heldOut} until
   * the text is closed.
   */
  public AllOrderCounts(
      TokenizedCorpus text,
      int order,
      TokenizedCorpus heldOut,
      Supplier<ShapeVisitor> newShape,
      int threads,
      Progress progress) {
    this.text = text;
    long walkerBytes = (long) text.terms().size() * WALKER_BYTES_FOR_EACH_TERM;
    CountScheduler scheduler = new CountScheduler(text, order, false, threads, walkerBytes);
    ContextSet wanted = ContextSet.of(heldOut, text.terms(), order - 1);
    shards = new ShardCounts[kind(order + 1, false)][scheduler.shards()];
    List<AllOrderWalker> walkers =
        Stream.generate(() -> new AllOrderWalker(order, newShape.get()))
            .limit(scheduler.threads())
            .toList();
    List<CountScheduler.ShardConsumer> consumers = new ArrayList<>();
    walkers.forEach(
        walker -> consumers.add((number, shard) -> keep(number, shard, walker, wanted)));
    plain = scheduler.run(consumers, NgramCounts.meter(text, progress));
    walkers.forEach(walker -> continuationCountOfCounts.add(walker.continuationCountOfCounts()));
    text.onClose(
        () -> Stream.of(shards).flatMap(Stream::of).forEach(shard -> shard.pages().close()));
  }

  private static int kind(int order, boolean continuationCounts) {
    return 2 * (order - 2) + (continuationCounts ? 1 : 0);
  }

  private void keep(int number, ShardCounts shard, AllOrderWalker walker, ContextSet wanted) {
    PageWriter[] writers = new PageWriter[shards.length];
    Arrays.setAll(writers, kind -> new PageWriter(text.workspace()));
    ShardCounts.Cursor cursor = shard.cursor();
    for (int word = shard.firstWord(); word < shard.endWord(); word++) {
      BufferedContext.Branch root = walker.walk(cursor, word, wanted);
      for (int kind = 0; kind < writers.length; kind++) {
        if (root == null) {
          writers[kind].write(0);
        } else {
          root.write(writers[kind], kind / 2, kind % 2 == 1);
        }
      }
    }
    shard.pages().close();
    for (int kind = 0; kind < writers.length; kind++) {
      shards[kind][number] =
          new ShardCounts(shard.firstWord(), shard.endWord(), writers[kind].finish());
    }
  }

  /** What {@link NgramCounts#of} would give, less the contexts that were not wanted. */
  public NgramCounts counts(int order, boolean continuationCounts) {
    List<ShardCounts> own =
        order > 1 ? List.of(shards[kind(order, continuationCounts)]) : List.of();
    NgramCounts counts =
        new NgramCounts(
            text.words(), plain, continuationCounts && order > 1, own, text.workspace());
    for (int n = 2; n <= order; n++) {
      counts
          .countOfCounts()
          .add(
              continuationCounts && n < order ? continuationCountOfCounts : plain.countOfCounts, n);
    }
    return counts;
  }
}
