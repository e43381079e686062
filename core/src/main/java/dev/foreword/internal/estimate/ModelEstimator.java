package dev.foreword.internal.estimate;

import dev.foreword.internal.count.NgramCounts;
import dev.foreword.internal.count.ShardCounts;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.write.ContextSource;
import dev.foreword.model.Smoothing;
import dev.foreword.text.TextSettings;
import java.io.Serializable;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The smoothing and the unigrams: all that estimating a shard needs besides its counts. */
public final class ModelEstimator implements Serializable {
  private static final long serialVersionUID = 1L;

  private final int order;
  private final Smoother smoother;
  private final float[] unigrams;

  public ModelEstimator(NgramCounts counts, int order, Smoothing smoothing) {
    this.order = order;
    smoother =
        smoothing.isNormalised()
            ? new KneserNey(counts.countOfCounts(), order)
            : new RelativeFrequency(SmoothingRules.of(smoothing).fixedBackoff());
    unigrams = smoother.unigrams(counts.unigrams());
  }

  public ContextSource.Metadata metadata(
      NgramCounts counts, Smoothing smoothing, TextSettings text) {
    return new ContextSource.Metadata(
        smoothing,
        text,
        counts.tokens(),
        IntStream.rangeClosed(1, order).mapToObj(smoother::describe).toList(),
        counts.terms(),
        unigrams);
  }

  /** A walker that estimates a shard's probabilities as it goes. */
  public ContextSource.Walker newWalker(IntFunction<ShardCounts> shards) {
    ShardEstimator walker = new ShardEstimator(order, smoother, unigrams);
    return (shard, sink) -> walker.estimate(shards.apply(shard), sink);
  }
}
