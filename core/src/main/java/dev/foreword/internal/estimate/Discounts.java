package dev.foreword.internal.estimate;

import dev.foreword.internal.count.CountOfCounts;
import java.io.Serializable;
import java.util.List;

/** Modified Kneser-Ney's discounts D1, D2 and D3+ for one order. */
final class Discounts implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final Discounts FALLBACK = new Discounts(0.5, 1, 1.5);

  private final double[] byCount;

  private Discounts(double one, double two, double more) {
    byCount = new double[] {0, one, two, more};
  }

  /** Equation 26 of Chen and Goodman (1998), or fixed values where its result is out of range. */
  static Discounts estimate(CountOfCounts countOfCounts, int order) {
    double n1 = (double) countOfCounts.withCount(order, 1);
    double n2 = (double) countOfCounts.withCount(order, 2);
    double n3 = (double) countOfCounts.withCount(order, 3);
    double n4 = (double) countOfCounts.withCount(order, 4);
    double y = n1 / (n1 + 2 * n2);
    Discounts estimated =
        new Discounts(1 - 2 * y * n2 / n1, 2 - 3 * y * n3 / n2, 3 - 4 * y * n4 / n3);
    return estimated.isValid() ? estimated : FALLBACK;
  }

  /** Each discount is positive, and discounted counts still ascend. NaN fails both. */
  private boolean isValid() {
    for (int count = 1; count < byCount.length; count++) {
      if (!(byCount[count] > 0 && byCount[count] < byCount[count - 1] + 1)) {
        return false;
      }
    }
    return true;
  }

  double of(long count) {
    return byCount[(int) Math.min(count, 3)];
  }

  @SuppressWarnings("ReferenceEquality") // equal values that were estimated are no fallback
  boolean isFallback() {
    return this == FALLBACK;
  }

  List<Double> values() {
    return List.of(of(1), of(2), of(3));
  }
}
