package dev.foreword.train;

import dev.foreword.count.NgramCounts;
import dev.foreword.model.Smoothing;
import dev.foreword.model.format.ContextSource;
import dev.foreword.text.TextSettings;
import java.util.stream.IntStream;

/** Counts seen as a model: each walk estimates a shard's probabilities as it goes. */
final class EstimatedCounts implements ContextSource {
  private final NgramCounts counts;
  private final Estimator estimator;
  private final Facts facts;

  EstimatedCounts(NgramCounts counts, int order, Smoothing smoothing, TextSettings text) {
    this.counts = counts;
    estimator =
        switch (smoothing) {
          case STUPID_BACKOFF -> RelativeFrequency.STUPID_BACKOFF;
          case MLE -> RelativeFrequency.MLE;
          default -> new KneserNey(counts.tally(), order);
        };
    facts =
        new Facts(
            smoothing,
            text,
            counts.tokens(),
            IntStream.rangeClosed(1, order).mapToObj(estimator::describe).toList(),
            counts.terms(),
            estimator.unigrams(counts.unigrams()));
  }

  @Override
  public Facts facts() {
    return facts;
  }

  @Override
  public int shards() {
    return counts.shards().size();
  }

  @Override
  public int firstWord(int shard) {
    return counts.shards().get(shard).firstWord();
  }

  @Override
  public int endWord(int shard) {
    return counts.shards().get(shard).endWord();
  }

  @Override
  public Walker newWalker() {
    ShardEstimator walker = new ShardEstimator(facts.order(), estimator, facts.unigrams());
    return (shard, sink) -> walker.estimate(counts.shards().get(shard), sink);
  }
}
