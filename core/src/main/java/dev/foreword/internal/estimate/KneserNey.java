package dev.foreword.internal.estimate;

import dev.foreword.internal.count.CountOfCounts;
import dev.foreword.internal.model.LeafRule;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.write.Followers;
import dev.foreword.internal.write.ModelWriter.OrderParameters;

/**
 * Interpolated modified Kneser-Ney (Chen and Goodman, 1998). Each order is interpolated with the
 * next lower one, and the unigrams with a uniform distribution that includes the unknown word.
 */
final class KneserNey implements Smoother {
  private static final long serialVersionUID = 1L;

  private final Discounts[] byOrder;
  private final CountOfCounts countOfCounts;

  KneserNey(CountOfCounts countOfCounts, int highestOrder) {
    this.countOfCounts = countOfCounts;
    byOrder = new Discounts[highestOrder + 1];
    for (int order = 1; order <= highestOrder; order++) {
      byOrder[order] = Discounts.estimate(countOfCounts, order);
    }
  }

  @Override
  public float[] unigrams(long[] counts) {
    Discounts discounts = byOrder[1];
    long total = 0;
    double discountSum = 0;
    for (long count : counts) {
      total += count;
      discountSum += discounts.of(count);
    }
    double uniform = discountSum / (counts.length - 1); // a gap is no token
    float[] probabilities = new float[counts.length];
    for (int id = Term.UNKNOWN; id < counts.length; id++) {
      probabilities[id] = (float) ((counts[id] - discounts.of(counts[id]) + uniform) / total);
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
    double discountSum = 0;
    for (int i = 0; i < size; i++) {
      total += counts[i];
      discountSum += discounts.of(counts[i]);
    }
    double perCount = 1.0 / total;
    for (int i = 0; i < size; i++) {
      double discounted = counts[i] - discounts.of(counts[i]);
      probabilities[i] = (float) ((discounted + discountSum * probabilities[i]) * perCount);
    }
    followers.backoff = (float) (discountSum * perCount);
    followers.total = (float) total;
  }

  @Override
  public OrderParameters describe(int order) {
    Discounts discounts = byOrder[order];
    double discount = discounts.of(1);
    return new OrderParameters(
        discounts.values(),
        discounts.isFallback() && countOfCounts.ngrams(order) > 0,
        new LeafRule(1 - discount, discount, discount));
  }
}
