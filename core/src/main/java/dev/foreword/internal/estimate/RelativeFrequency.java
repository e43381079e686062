package dev.foreword.internal.estimate;

import dev.foreword.internal.model.LeafRule;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.write.Followers;
import dev.foreword.internal.write.ModelWriter.OrderParameters;
import java.util.Arrays;
import java.util.List;

/** Maximum-likelihood estimates with one fixed back-off weight, for stupid back-off and mle. */
final class RelativeFrequency implements Smoother {
  private static final long serialVersionUID = 1L;

  private final float backoff;

  RelativeFrequency(float backoff) {
    this.backoff = backoff;
  }

  @Override
  public float[] unigrams(long[] counts) {
    double total = (double) Arrays.stream(counts).sum();
    float[] probabilities = new float[counts.length];
    for (int id = Term.UNKNOWN; id < counts.length; id++) {
      // An unknown word scores as one seen once, which keeps perplexity finite.
      probabilities[id] = (float) (Math.max(1, counts[id]) / total);
    }
    return probabilities;
  }

  @Override
  public void estimate(int order, Followers followers) {
    int size = followers.size;
    long[] counts = followers.counts;
    float[] probabilities = followers.probabilities;
    long total = 0;
    for (int i = 0; i < size; i++) {
      total += counts[i];
    }
    for (int i = 0; i < size; i++) {
      probabilities[i] = (float) ((double) counts[i] / total);
    }
    followers.backoff = backoff;
    followers.total = (float) total;
  }

  @Override
  public OrderParameters describe(int order) {
    return new OrderParameters(List.of(), false, new LeafRule(1, 0, backoff));
  }
}
