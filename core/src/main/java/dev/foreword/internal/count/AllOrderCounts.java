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
 * The counts of every order up to one, plain and for Kneser-Ney, from counting a text once. They
 * hold only the contexts that a second, short text can ask about, but their tallies and unigrams
 * are those of the whole, so a model made from them answers as the whole model would.
 */
public final class AllOrderCounts {
  /** Hears the shape of the whole tree on one thread. A context comes after its branches. */
  public interface ShapeVisitor {
    void context(int depth, int followers, int branches, int leaves);
  }

  /** The lists of followers that a survey has in hand, and those that it keeps of one word. */
  private static final int WALKER_BYTES_FOR_EACH_TERM = 60;

  private final TokenizedCorpus text;
  private final ShardTotals plain;
  private final CountOfCounts continuationTally = new CountOfCounts();

  /** By {@linkplain #kind kind of counts}, and then by shard. */
  private final ShardCounts[][] shards;

  /**
   * Counts {@code text} up to the order, and keeps the contexts that occur in {@code questions}
   * until the text is closed.
   */
  public AllOrderCounts(
      TokenizedCorpus text,
      int order,
      TokenizedCorpus questions,
      Supplier<ShapeVisitor> newShape,
      int threads,
      Progress progress) {
    this.text = text;
    long surveyBytes = (long) text.terms().size() * WALKER_BYTES_FOR_EACH_TERM;
    CountScheduler counting = new CountScheduler(text, order, false, threads, surveyBytes);
    ContextSet wanted = ContextSet.of(questions, text.terms(), order - 1);
    shards = new ShardCounts[kind(order + 1, false)][counting.shards()];
    List<AllOrderWalker> surveys =
        Stream.generate(() -> new AllOrderWalker(order, newShape.get()))
            .limit(counting.threads())
            .toList();
    List<CountScheduler.ShardConsumer> keepers = new ArrayList<>();
    surveys.forEach(survey -> keepers.add((number, shard) -> keep(number, shard, survey, wanted)));
    plain = counting.run(keepers, NgramCounts.meter(text, progress));
    surveys.forEach(survey -> continuationTally.add(survey.continuationTally()));
    text.onClose(
        () -> Stream.of(shards).flatMap(Stream::of).forEach(shard -> shard.pages().close()));
  }

  private static int kind(int order, boolean continuationCounts) {
    return 2 * (order - 2) + (continuationCounts ? 1 : 0);
  }

  private void keep(int number, ShardCounts shard, AllOrderWalker survey, ContextSet wanted) {
    PageWriter[] writers = new PageWriter[shards.length];
    Arrays.setAll(writers, kind -> new PageWriter(text.workspace()));
    ShardCounts.Cursor cursor = shard.cursor();
    for (int word = shard.firstWord(); word < shard.endWord(); word++) {
      BufferedContext.Branch root = survey.walk(cursor, word, wanted);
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
          .add(continuationCounts && n < order ? continuationTally : plain.countOfCounts, n);
    }
    return counts;
  }
}
