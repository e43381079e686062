package dev.foreword.cli;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.model.Smoothing;
import dev.foreword.train.Trainer;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that decide a model's n-grams. The Spark job takes them too. */
public final class NgramOptions {
  @Option(
      names = "--order",
      paramLabel = "N",
      converter = Order.class,
      description = "The longest n-gram, from 1 to 6 (default: ${DEFAULT-VALUE}).")
  private int order = 5;

  @Option(
      names = "--smoothing",
      paramLabel = "NAME",
      converter = SmoothingByLabel.class,
      description = "kneser-ney (the default), stupid-backoff or mle.")
  private Smoothing smoothing = Smoothing.KNESER_NEY;

  @Option(
      names = "--max-size",
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description = "Keep the best model that fits in this many bytes, such as 10M.")
  private long maxBytes = Long.MAX_VALUE;

  @Option(
      names = "--min-count",
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "Leave out words and n-grams seen fewer than N times.")
  private int minCount = 1;

  @Mixin private TextOptions text;

  public Trainer trainer() {
    return Trainer.create()
        .order(order)
        .smoothing(smoothing)
        .maxSize(maxBytes)
        .minCount(minCount)
        .text(text.settings());
  }

  static final class Order implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      return Converters.between(1, Layout.MAX_ORDER, value);
    }
  }

  static final class SmoothingByLabel implements ITypeConverter<Smoothing> {
    @Override
    public Smoothing convert(String value) {
      return Converters.oneOf(SmoothingRules.TRAINABLE, Smoothing::label, value);
    }
  }
}
