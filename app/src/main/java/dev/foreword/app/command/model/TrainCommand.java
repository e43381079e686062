package dev.foreword.app.command.model;

import dev.foreword.app.command.Action;
import dev.foreword.app.command.StopSignal;
import dev.foreword.app.option.CorpusOptions;
import dev.foreword.app.option.MemoryOptions;
import dev.foreword.app.option.ThreadsOption;
import dev.foreword.app.output.ProgressBar;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.NgramOptions;
import dev.foreword.cli.TrainingReport;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.train.TrainerAccess;
import dev.foreword.model.ModelInfo;
import dev.foreword.text.Corpus;
import dev.foreword.train.Trainer;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    description = "Learn a model from raw text.",
    customSynopsis = "foreword train [OPTIONS] FILE... -o MODEL",
    footer = {
      "  foreword train blogs.txt news.txt -o en.fwm",
      "  foreword train corpus/ --neural 20m -o best.fwm",
      "  foreword train corpus/ --max-size 10M -o small.fwm",
      "  foreword train texts.zip --include 'de_DE*' --language de -o de.fwm"
    })
public final class TrainCommand implements Action {
  @Mixin private ModelOutputOption output;
  @Mixin private NgramOptions ngrams;

  @Option(
      names = "--neural",
      paramLabel = "TIME",
      converter = TrainingTimeConverter.class,
      description = "Add a neural part, trained within this time, such as 20m.")
  private @Nullable Duration neural;

  @Mixin private CorpusOptions input;
  @Mixin private ThreadsOption threads;
  @Mixin private MemoryOptions memory;
  @Spec private CommandSpec command;

  @Override
  public void run(Streams streams) {
    Trainer trainer =
        memory
            .applyTo(ngrams.trainer(), Trainer::memory, Trainer::tempDir)
            .threads(threads.count());
    if (neural != null
        && !SmoothingRules.of(TrainerAccess.settings(trainer).smoothing()).allowsReranking()) {
      throw new ParameterException(
          command.commandLine(), "--neural cannot go with --smoothing mle, the plain baseline");
    }
    long started = System.nanoTime();
    Corpus corpus = input.open(streams);
    // The signal is closed last, so that Ctrl-C waits for the report too.
    try (StopSignal stop = new StopSignal();
        ProgressBar bar = streams.progressBar()) {
      ModelInfo model =
          neural == null
              ? trainer.progress(bar).train(corpus, output.path())
              : new NeuralProgress(streams, bar, stop)
                  .train(trainer.progress(bar), neural, corpus, output.path());
      bar.clear();
      input.report(corpus, streams);
      report(model, output.path(), System.nanoTime() - started, streams);
    }
  }

  static void report(ModelInfo model, Path output, long nanos, Streams streams) {
    TrainingReport.lines(model, output.toString(), nanos).forEach(streams::printMessage);
  }
}
