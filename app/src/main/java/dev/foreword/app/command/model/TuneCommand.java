package dev.foreword.app.command.model;

import dev.foreword.app.command.Action;
import dev.foreword.app.option.CorpusOptions;
import dev.foreword.app.option.FormatOption;
import dev.foreword.app.option.MemoryOptions;
import dev.foreword.app.option.SeedOption;
import dev.foreword.app.option.ThreadsOption;
import dev.foreword.app.output.Invocation;
import dev.foreword.app.output.ProgressBar;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.Converters;
import dev.foreword.cli.TextOptions;
import dev.foreword.explore.report.TuningReport;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.text.Corpus;
import dev.foreword.tune.Tuner;
import dev.foreword.tune.Tuning;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    description = {
      "Find the best order and smoothing, and write that model.",
      "It is the smallest one that held-out lines cannot tell from the best."
    },
    customSynopsis = "foreword tune [OPTIONS] FILE... -o MODEL",
    footer = {
      "  foreword tune blogs.txt news.txt -o en.fwm",
      "  foreword tune corpus/ -o en.fwm --report tuning.html"
    })
public final class TuneCommand implements Action {
  @Mixin private ModelOutputOption output;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      converter = Converters.OutputFile.class,
      description = "Also write an HTML page that plots the results. It replaces only a report.")
  private @Nullable Path report;

  @Option(
      names = "--held-out",
      paramLabel = "WORDS",
      converter = HeldOutWords.class,
      description = "How many words to measure on, at most a tenth of the text (default: 50000).")
  private int heldOutWords = Tuner.USUAL_HELD_OUT_WORDS;

  @Mixin private SeedOption seed;
  @Mixin private FormatOption format;
  @Mixin private TextOptions text;
  @Mixin private CorpusOptions input;
  @Mixin private ThreadsOption threads;
  @Mixin private MemoryOptions memory;
  @Spec private CommandSpec command;

  @Override
  public void run(Streams streams) throws IOException {
    long started = System.nanoTime();
    Path page = report;
    List<Path> outputs = page == null ? List.of(output.path()) : List.of(output.path(), page);
    Corpus corpus =
        CorpusAccess.writingTo(input.open(streams, outputs, List.of()), Streams.OUTPUT_PATH);
    Tuning tuning;
    try (ProgressBar bar = streams.progressBar()) {
      Tuner tuner =
          memory
              .applyTo(Tuner.create(), Tuner::memory, Tuner::tempDir)
              .text(text.settings())
              .heldOutWords(heldOutWords)
              .seed(seed.value())
              .threads(threads.count())
              .progress(bar);
      tuning =
          page == null
              ? tuner.tune(corpus, output.path())
              : TuningReport.write(tuner, corpus, output.path(), page, Invocation.of(command));
    }
    new TuningTables(tuning).write(format.chosen(), streams.out());
    streams.out().flush();
    input.report(corpus, streams);
    TrainCommand.report(tuning.model(), output.path(), System.nanoTime() - started, streams);
    tuning.warning().ifPresent(streams::printMessage);
  }

  static final class HeldOutWords implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      return Converters.between(1, Tuner.MAX_HELD_OUT_WORDS, value);
    }
  }
}
