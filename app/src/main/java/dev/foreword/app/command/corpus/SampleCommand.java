package dev.foreword.app.command.corpus;

import dev.foreword.app.command.Action;
import dev.foreword.app.option.CorpusOptions;
import dev.foreword.app.option.FormatOption;
import dev.foreword.app.option.SeedOption;
import dev.foreword.app.option.ThreadsOption;
import dev.foreword.app.output.ProgressBar;
import dev.foreword.app.output.Streams;
import dev.foreword.app.output.table.Format;
import dev.foreword.app.output.table.Json;
import dev.foreword.app.output.table.Table;
import dev.foreword.cli.Converters;
import dev.foreword.explore.sample.Sample;
import dev.foreword.explore.sample.Sampler;
import dev.foreword.explore.stats.CorpusStats;
import dev.foreword.explore.stats.TextStats;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    description = {
      "Save a random sample of each file's lines.",
      "Prints the sample's statistics beside the source's."
    },
    customSynopsis = "foreword sample [OPTIONS] FILE... -o DIR",
    footer = {
      "  foreword sample texts/ --rate 0.01 -o small",
      "  foreword sample texts/ --lines 5000 --seed 7 -o small",
      "  foreword sample texts/ --split 0.9 -o parts"
    })
public final class SampleCommand implements Action {
  private static final double DEFAULT_RATE = 0.01;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      required = true,
      converter = Converters.OutputFolder.class,
      description = "The folder for the sample. Files keep their names.")
  private Path output;

  @Option(
      names = "--rate",
      paramLabel = "SHARE",
      converter = Converters.Share.class,
      description = "The chance of each line (default: 0.01, or 1 with --split).")
  private @Nullable Double rate;

  @Option(
      names = "--lines",
      paramLabel = "N",
      converter = Converters.Positive.class,
      description = "Take exactly this many lines from each file.")
  private @Nullable Integer lines;

  @Option(
      names = "--split",
      paramLabel = "SHARE",
      converter = Converters.PartialShare.class,
      description = "Put this share of the sample in DIR/train, and the rest in DIR/test.")
  private @Nullable Double split;

  @Mixin private SeedOption seed;
  @Mixin private FormatOption format;
  @Mixin private CorpusOptions input;
  @Mixin private ThreadsOption threads;
  @Spec private CommandSpec command;

  @Override
  public void run(Streams streams) throws IOException {
    Sampler sampler = sampler().seed(seed.value()).threads(threads.count());
    Corpus corpus = input.openForPrinting(streams);
    Sample sample;
    try (ProgressBar bar = streams.progressBar()) {
      sample = sampler.progress(bar).write(corpus, output);
    }
    input.report(corpus, streams);
    Map<String, CorpusStats> parts = new LinkedHashMap<>(Map.of("source", sample.source()));
    sample.parts().forEach(part -> parts.put(part.name(), part.stats()));
    if (format.chosen() == Format.JSON) {
      Map<String, Object> document = new LinkedHashMap<>();
      parts.forEach((name, stats) -> document.put(name, StatsCommand.document(stats)));
      Json.write(document, streams.out());
    } else {
      format.chosen().write(sideBySide(parts, sample.source().files().size()), streams.out());
    }
  }

  private Sampler sampler() {
    if (rate != null && lines != null) {
      throw new ParameterException(command.commandLine(), "Give --rate or --lines, not both");
    }
    double defaultRate = split == null ? DEFAULT_RATE : 1;
    Sampler sampler =
        lines != null ? Sampler.ofLines(lines) : Sampler.atRate(rate != null ? rate : defaultRate);
    return split == null ? sampler : sampler.split(split);
  }

  private static Table sideBySide(Map<String, CorpusStats> parts, int files) {
    List<Function<CorpusStats, TextStats>> picks = new ArrayList<>();
    for (int i = 0; i < files; i++) {
      int file = i;
      picks.add(stats -> stats.files().get(file));
    }
    picks.add(CorpusStats::total);
    List<List<Object>> rows = new ArrayList<>();
    for (Function<CorpusStats, TextStats> pick : picks) {
      parts.forEach((name, stats) -> rows.add(after(name, StatsCommand.row(pick.apply(stats)))));
    }
    return new Table(after("part", StatsCommand.COLUMNS), rows);
  }

  private static <T> List<T> after(T first, List<T> rest) {
    List<T> all = new ArrayList<>(rest);
    all.add(0, first);
    return all;
  }
}
