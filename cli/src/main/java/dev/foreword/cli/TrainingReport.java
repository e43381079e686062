package dev.foreword.cli;

import dev.foreword.model.ModelInfo;
import java.util.List;

/** What a command says once it has trained a model. The Spark job says the same. */
public final class TrainingReport {
  private TrainingReport() {}

  public static List<String> lines(ModelInfo model, String output, long nanos) {
    String summary =
        "Wrote %s (%s) in %s: %s up to order %s, from %s."
            .formatted(
                output,
                Units.size(model.bytes()),
                Units.seconds(nanos),
                Units.count(model.ngrams(), "n-gram"),
                model.order(),
                Units.count(model.tokens(), "token"));
    return model.orders().stream().anyMatch(ModelInfo.Order::fallbackDiscounts)
        ? List.of(
            "Used fallback discounts: the text is too small or repetitive to estimate them all.",
            summary)
        : List.of(summary);
  }
}
