package dev.foreword.app.command.model;

import dev.foreword.ForewordException;
import dev.foreword.app.command.Action;
import dev.foreword.app.option.ModelOption;
import dev.foreword.app.option.ThreadsOption;
import dev.foreword.app.output.ProgressBar;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.Converters;
import dev.foreword.cli.Units;
import dev.foreword.model.Model;
import dev.foreword.model.ModelInfo;
import dev.foreword.train.Shrinker;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Prune a model to the best one that fits a size.",
    customSynopsis = "foreword shrink [-m MODEL] --max-size SIZE -o SMALLER",
    footer = "  foreword shrink -m en.fwm --max-size 10M -o en-small.fwm")
public final class ShrinkCommand implements Action {
  @Mixin private ModelOption source;

  @Option(
      names = "--max-size",
      paramLabel = "SIZE",
      required = true,
      converter = Converters.Size.class,
      description = "The most bytes that the new model may take, such as 10M.")
  private long maxBytes;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "SMALLER",
      required = true,
      converter = Converters.OutputFile.class,
      description = "Where to write the new model. It replaces only another model.")
  private Path output;

  @Mixin private ThreadsOption threads;

  @Override
  public void run(Streams streams) throws IOException {
    long started = System.nanoTime();
    ModelInfo before;
    ModelInfo after;
    try (Model model = source.open();
        ProgressBar bar = streams.progressBar()) {
      if (source.isAt(output)) {
        throw new ForewordException(
            "Will not replace " + output + ": it is the model to shrink; choose another name.");
      }
      before = model.info();
      after =
          Shrinker.create().threads(threads.count()).progress(bar).shrink(model, maxBytes, output);
    }
    if (before.neural().isPresent() && after.neural().isEmpty()) {
      streams.printMessage(
          "Left the neural part out: its %s would crowd out the n-grams; train --max-size makes a smaller one."
              .formatted(Units.size(before.neural().get().bytes())));
    }
    streams.printMessage(
        "Wrote %s (%s) in %s: %s and %s, of %s and %s."
            .formatted(
                output,
                Units.size(after.bytes()),
                Units.seconds(System.nanoTime() - started),
                Units.count(after.ngrams(), "n-gram"),
                Units.count(after.words(), "word"),
                Units.count(before.ngrams(), "n-gram"),
                Units.count(before.words(), "word")));
  }
}
