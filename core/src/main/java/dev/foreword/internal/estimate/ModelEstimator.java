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

/** All that is needed, besides a shard's counts, to estimate its probabilities. Internal. */
public final class ModelEstimator implements Serializable {
  private static final long serialVersionUID = 1L;

  private final int order;
  private final Smoother estimator;
  private final float[] unigrams;

  ModelEstimator(NgramCounts counts, int order, Smoothing smoothing) {
    this.order = order;
    estimator =
        smoothing.isNormalised()
            ? new KneserNey(counts.countOfCounts(), order)
            : new RelativeFrequency(SmoothingRules.of(smoothing).fixedBackoff());
    unigrams = estimator.unigrams(counts.unigrams());
  }

  ContextSource.Metadata facts(NgramCounts counts, Smoothing smoothing, TextSettings text) {
    return new ContextSource.Metadata(
        smoothing,
        text,
        counts.tokens(),
        IntStream.rangeClosed(1, order).mapToObj(estimator::describe).toList(),
        counts.terms(),
        unigrams);
  }

  /** A walker that estimates a shard's probabilities as it goes. */
  @SuppressWarnings("exports")
  public ContextSource.Walker newWalker(IntFunction<ShardCounts> shards) {
    ShardEstimator walker = new ShardEstimator(order, estimator, unigrams);
    return (shard, sink) -> walker.estimate(shards.apply(shard), sink);
  }
}
