package dev.foreword.count;

import dev.foreword.Progress;
import dev.foreword.work.Workers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/**
 * The counts of every order up to one, plain and for Kneser-Ney, from counting a text once. They
 * hold only the contexts that a second, short text can ask about, but their tallies and unigrams
 * are those of the whole, so a model made from them answers as the whole model would.
 */
public final class EveryOrder {
  /** Hears the shape of the whole tree on one thread. A context comes after its branches. */
  public interface Shape {
    void context(int depth, int followers, int branches, int leaves);
  }

  private record Shard(int firstWord, int endWord, List<KeptContext.Branch> roots) {
    ShardCounts write(int order, boolean continuationCounts) {
      NumberWriter out = new NumberWriter();
      for (int word = firstWord, next = 0; word < endWord; word++) {
        if (next < roots.size() && roots.get(next).oldestWord() == word) {
          roots.get(next++).write(out, order - 2, continuationCounts);
        } else {
          out.write(0);
        }
      }
      return new ShardCounts(firstWord, endWord, 0, out.pages());
    }
  }

  /** The plain counts, without their shards. */
  private final NgramCounts plain;

  private final Tally continuationTally = new Tally();
  private final long[] predecessors;
  private final List<Shard> shards;

  /**
   * Counts {@code text} up to the order, and keeps the contexts that occur in {@code questions}.
   */
  public EveryOrder(
      TokenizedCorpus text,
      int order,
      TokenizedCorpus questions,
      Supplier<Shape> newShape,
      int threads,
      Progress progress) {
    NgramCounts whole = NgramCounts.of(text, order, false, threads, progress);
    ContextSet wanted = ContextSet.of(questions, text.terms(), order - 1);
    Shard[] kept = new Shard[whole.shards().size()];
    predecessors = new long[text.terms().size()];
    List<ShardSurvey> surveys =
        Workers.forEach(
            threads,
            kept.length,
            () -> new ShardSurvey(order, text.terms().size(), newShape.get()),
            (survey, index) -> {
              ShardCounts shard = whole.shards().get(index);
              kept[index] =
                  new Shard(shard.firstWord(), shard.endWord(), survey.walk(shard, wanted));
            });
    for (ShardSurvey survey : surveys) {
      continuationTally.add(survey.continuationTally());
      for (int word = 0; word < predecessors.length; word++) {
        predecessors[word] += survey.predecessors(word);
      }
    }
    shards = List.of(kept);
    plain = new NgramCounts(whole, whole.unigrams(), List.of());
    for (int n = 2; n <= order; n++) {
      plain.tally().add(whole.tally(), n);
    }
  }

  /** What {@link NgramCounts#of} would give, less the contexts that were not wanted. */
  public NgramCounts counts(int order, boolean continuationCounts) {
    List<ShardCounts> written = new ArrayList<>();
    for (Shard shard : order > 1 ? shards : Collections.<Shard>emptyList()) {
      written.add(shard.write(order, continuationCounts));
    }
    long[] unigrams = continuationCounts && order > 1 ? predecessors : plain.unigrams();
    NgramCounts counts = new NgramCounts(plain, unigrams, written);
    for (int n = 2; n <= order; n++) {
      counts.tally().add(continuationCounts && n < order ? continuationTally : plain.tally(), n);
    }
    return counts;
  }
}
