package dev.foreword.app;

import dev.foreword.count.NgramCounts;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Learn a model from raw text.",
    customSynopsis = "foreword train [OPTIONS] FILE... -o MODEL",
    footer = {
      "  foreword train blogs.txt news.txt -o en.fwm",
      "  foreword train corpus/ --max-size 10M -o small.fwm",
      "  foreword train texts.zip --include 'de_DE*' --language de -o de.fwm"
    })
final class TrainCommand implements Action {
  @Mixin private ModelOutputOption output;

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
  @Mixin private CorpusOptions input;
  @Mixin private ThreadsOption threads;

  @Override
  public void run(Streams streams) {
    long started = System.nanoTime();
    Corpus corpus = input.open(streams);
    ModelInfo model;
    try (ProgressBar bar = streams.progressBar()) {
      model =
          Trainer.create()
              .order(order)
              .smoothing(smoothing)
              .maxSize(maxBytes)
              .minCount(minCount)
              .text(text.settings())
              .threads(threads.count())
              .progress(bar)
              .train(corpus, output.path());
    }
    DecodingOptions.reportSkipped(corpus.skippedBytes(), streams);
    report(model, output.path(), System.nanoTime() - started, streams);
  }

  static void report(ModelInfo model, Path output, long nanos, Streams streams) {
    if (model.orders().stream().anyMatch(ModelInfo.Order::fallbackDiscounts)) {
      streams.tell(
          "Used fallback discounts: the text is too small or repetitive to estimate them all.");
    }
    streams.tell(summary(model, output, nanos));
  }

  private static String summary(ModelInfo model, Path output, long nanos) {
    return "Wrote %s (%s) in %s: %s up to order %s, from %s."
        .formatted(
            output,
            Units.size(model.bytes()),
            Units.seconds(nanos),
            Units.count(model.ngrams(), "n-gram"),
            model.order(),
            Units.count(model.tokens(), "token"));
  }

  static final class Order implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      return Converters.between(1, NgramCounts.MAX_ORDER, value);
    }
  }

  static final class SmoothingByLabel implements ITypeConverter<Smoothing> {
    @Override
    public Smoothing convert(String value) {
      var trainable = List.of(Smoothing.KNESER_NEY, Smoothing.STUPID_BACKOFF, Smoothing.MLE);
      return Converters.oneOf(trainable, Smoothing::label, value);
    }
  }
}
