package dev.foreword.internal.estimate;

import dev.foreword.internal.count.CountOfCounts;
import dev.foreword.internal.model.LeafRule;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.write.Followers;
import dev.foreword.internal.write.ModelWriter.OrderParameters;

/**
 * Interpolated modified Kneser-Ney. What the discounts take from a context's counts goes to the
 * shorter context, and from the unigrams to all tokens alike, the unknown word among them.
 */
final class KneserNey implements Smoother {
  private static final long serialVersionUID = 1L;

  private final Discounts[] byOrder;
  private final CountOfCounts tally;

  KneserNey(CountOfCounts tally, int highestOrder) {
    this.tally = tally;
    byOrder = new Discounts[highestOrder + 1];
    for (int order = 1; order <= highestOrder; order++) {
      byOrder[order] = Discounts.estimate(tally, order);
    }
  }

  @Override
  public float[] unigrams(long[] counts) {
    Discounts discounts = byOrder[1];
    long total = 0;
    double taken = 0;
    for (long count : counts) {
      total += count;
      taken += discounts.of(count);
    }
    double share = taken / (counts.length - 1); // a gap is no token
    float[] probabilities = new float[counts.length];
    for (int id = Term.UNKNOWN; id < counts.length; id++) {
      probabilities[id] = (float) ((counts[id] - discounts.of(counts[id]) + share) / total);
    }
    return probabilities;
  }

  @Override
  public void estimate(int order, Followers followers) {
    int size = followers.size;
    long[] counts = followers.counts;
    float[] probabilities = followers.probabilities;
    Discounts discounts = byOrder[order];
    long total = 0;
    double taken = 0;
    for (int i = 0; i < size; i++) {
      total += counts[i];
      taken += discounts.of(counts[i]);
    }
    double perCount = 1.0 / total;
    for (int i = 0; i < size; i++) {
      double kept = counts[i] - discounts.of(counts[i]);
      probabilities[i] = (float) ((kept + taken * probabilities[i]) * perCount);
    }
    followers.backoff = (float) (taken * perCount);
    followers.total = (float) total;
  }

  @Override
  public OrderParameters describe(int order) {
    Discounts discounts = byOrder[order];
    double taken = discounts.of(1);
    return new OrderParameters(
        discounts.values(),
        discounts.isFallback() && tally.ngrams(order) > 0,
        new LeafRule(1 - taken, taken, taken));
  }
}
