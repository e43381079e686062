package dev.foreword.train;

import dev.foreword.model.Smoothing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The three smoothings, slowly and straight from their definitions. */
final class ReferenceModel {
  static final String UNKNOWN = "<unk>";
  static final List<Double> FALLBACK = List.of(0.5, 1.0, 1.5);

  private final ReferenceCounts counts;
  private final int order;
  private final Smoothing smoothing;
  private final List<List<Double>> discounts = new ArrayList<>();

  ReferenceModel(ReferenceCounts counts, int order, Smoothing smoothing) {
    this.counts = counts;
    this.order = order;
    this.smoothing = smoothing;
    for (int n = 1; n <= order; n++) {
      discounts.add(smoothing == Smoothing.KNESER_NEY ? estimateDiscounts(n) : List.of());
    }
  }

  List<Double> discounts(int n) {
    return discounts.get(n - 1);
  }

  /** Chen and Goodman (1998), equation 26: D(k) = k - (k + 1) Y n(k + 1) / n(k). */
  private List<Double> estimateDiscounts(int n) {
    double[] withCount = new double[6];
    for (List<String> context : counts.contexts(n - 1).keySet()) {
      counts.adjustedFollowers(context, order).values().forEach(c -> withCount[Math.min(c, 5)]++);
    }
    double y = withCount[1] / (withCount[1] + 2 * withCount[2]);
    List<Double> found = new ArrayList<>();
    double keptByLower = 0;
    for (int k = 1; k <= 3; k++) {
      double discount = k - (k + 1) * y * withCount[k + 1] / withCount[k];
      boolean sensible = discount > 0 && k - discount > keptByLower;
      if (!sensible) {
        return FALLBACK;
      }
      keptByLower = k - discount;
      found.add(discount);
    }
    return found;
  }

  /** The score of every token of the text, and of an unknown one. */
  Map<String, Double> scores(List<String> history) {
    List<String> context = history.subList(Math.max(0, history.size() - order + 1), history.size());
    return smoothing == Smoothing.KNESER_NEY ? kneserNey(context) : backOff(context);
  }

  private Map<String, Double> kneserNey(List<String> context) {
    Map<String, Double> scores = context.isEmpty() ? uniform() : kneserNey(shorter(context));
    Map<String, Integer> followers = counts.adjustedFollowers(context, order);
    if (!followers.isEmpty()) {
      List<Double> taken = discounts(context.size() + 1);
      double total = sum(followers);
      double weight =
          followers.values().stream().mapToDouble(count -> discount(taken, count)).sum() / total;
      scores.replaceAll((token, lower) -> weight * lower);
      followers.forEach(
          (token, c) -> scores.merge(token, (c - discount(taken, c)) / total, Double::sum));
    }
    return scores;
  }

  /** A context that never occurs scales all scores alike, so it is passed over without a cost. */
  private Map<String, Double> backOff(List<String> context) {
    Map<String, Integer> followers = counts.followers(context);
    double total = sum(followers);
    Map<String, Double> scores =
        context.isEmpty() ? new HashMap<>(Map.of(UNKNOWN, 1 / total)) : backOff(shorter(context));
    if (!context.isEmpty() && !followers.isEmpty()) {
      // For mle, any weight will do that puts every shorter context behind every longer one.
      scores.replaceAll((token, lower) -> lower * (smoothing == Smoothing.MLE ? 0x1p-40 : 0.4));
    }
    followers.forEach((token, count) -> scores.put(token, count / total));
    return scores;
  }

  private Map<String, Double> uniform() {
    Map<String, Double> scores = new HashMap<>(Map.of(UNKNOWN, 0.0));
    counts.followers(List.of()).keySet().forEach(token -> scores.put(token, 0.0));
    scores.replaceAll((token, zero) -> 1.0 / scores.size());
    return scores;
  }

  private static double discount(List<Double> discounts, int count) {
    return discounts.get(Math.min(count, 3) - 1);
  }

  private static double sum(Map<String, Integer> followers) {
    return followers.values().stream().mapToInt(count -> count).sum();
  }

  private static List<String> shorter(List<String> context) {
    return context.subList(1, context.size());
  }
}
