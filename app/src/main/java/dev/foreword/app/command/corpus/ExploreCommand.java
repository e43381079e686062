package dev.foreword.app.command.corpus;

import dev.foreword.app.command.Action;
import dev.foreword.app.option.CorpusOptions;
import dev.foreword.app.option.MemoryOptions;
import dev.foreword.app.option.SeedOption;
import dev.foreword.app.option.ThreadsOption;
import dev.foreword.app.output.Invocation;
import dev.foreword.app.output.ProgressBar;
import dev.foreword.app.output.Streams;
import dev.foreword.app.output.table.Format;
import dev.foreword.app.output.table.Table;
import dev.foreword.cli.Converters;
import dev.foreword.cli.Units;
import dev.foreword.explore.internal.clean.WordLists;
import dev.foreword.explore.report.Analysis;
import dev.foreword.explore.report.Dictionary;
import dev.foreword.explore.report.Explorer;
import dev.foreword.explore.report.Topic;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.io.FileKind;
import dev.foreword.internal.io.OutputFile;
import dev.foreword.internal.io.OutputGroup;
import dev.foreword.model.Model;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    description = "Analyse text, and write a report as one HTML file.",
    footer = {
      "  foreword explore texts/ -o report.html",
      "  foreword explore texts/ --sample 0.1 --min-length 3 --tables tables"
    })
public final class ExploreCommand implements Action {
  private static final List<Topic> TOPICS = List.of(Topic.values());

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      converter = Converters.OutputFile.class,
      description =
          "Where to write the report (default: ${DEFAULT-VALUE}). It replaces only another report.")
  private Path output = Path.of("report.html");

  @Option(
      names = "--tables",
      paramLabel = "DIR",
      converter = Converters.OutputFolder.class,
      description = "Also write each table to this folder, as CSV.")
  private @Nullable Path tables;

  @Option(
      names = "--sample",
      paramLabel = "SHARE",
      converter = Converters.Share.class,
      description = "Study this share of the lines, such as 0.1, and compare them with the rest.")
  private double rate = 1;

  @Mixin private SeedOption seed;

  @Option(
      names = "--dictionary",
      paramLabel = "FILE",
      description = "A list of words or a model, in place of the built-in English vocabulary.")
  private @Nullable Path dictionary;

  @Mixin private MatrixOptions matrix;
  @Mixin private CleaningOptions steps;
  @Mixin private CorpusOptions input;
  @Mixin private ThreadsOption threads;
  @Mixin private MemoryOptions memory;
  @Spec private CommandSpec command;

  @Override
  public void run(Streams streams) throws IOException {
    long started = System.nanoTime();
    List<Path> csvPaths = csvPaths();
    List<Path> outputs = new ArrayList<>(csvPaths);
    outputs.addAll(matrix.settings().outputs());
    outputs.add(output);
    List<Path> lists =
        Stream.concat(steps.lists().stream(), Stream.ofNullable(dictionary)).toList();
    Corpus corpus = input.open(streams, outputs, lists);
    for (int i = 0; i < csvPaths.size(); i++) {
      Pattern header = Pattern.compile(String.join(",", TOPICS.get(i).columns()) + "\\R");
      OutputFile.requireHeader(csvPaths.get(i), header, "a table of an earlier report");
    }
    Explorer explorer = explorer();
    try (OutputGroup group = new OutputGroup(() -> CorpusAccess.readAccess(corpus));
        ProgressBar bar = streams.progressBar()) {
      List<OutputFile> csvFiles = csvPaths.stream().map(group::create).toList();
      Analysis analysis = explorer.progress(bar).write(corpus, output);
      for (int i = 0; i < csvFiles.size(); i++) {
        Table table = new Table(TOPICS.get(i).columns(), analysis.rows(TOPICS.get(i)));
        Format.CSV.save(table, csvFiles.get(i), csvPaths.get(i));
      }
      group.commit();
    }
    input.report(corpus, streams);
    String also = tables == null ? "" : " and the tables in " + tables;
    streams.printMessage(
        "Wrote " + output + also + " in " + Units.seconds(System.nanoTime() - started) + ".");
  }

  private List<Path> csvPaths() {
    Path folder = tables;
    return folder == null
        ? List.of()
        : TOPICS.stream().map(topic -> folder.resolve(topic.id() + ".csv")).toList();
  }

  private Explorer explorer() throws IOException {
    Explorer explorer =
        memory
            .applyTo(Explorer.create(), Explorer::memory, Explorer::tempDir)
            .cleaning(steps.cleaning(input))
            .sample(rate, seed.value())
            .matrix(matrix.settings())
            .threads(threads.count())
            .command(Invocation.of(command));
    return dictionary == null ? explorer : explorer.dictionary(read(dictionary));
  }

  private Dictionary read(Path file) throws IOException {
    String name = String.valueOf(file.getFileName());
    if (Files.isRegularFile(file)
        && Files.isReadable(file)
        && FileKind.of(file) == FileKind.MODEL) {
      try (Model model = Model.open(file)) {
        return Dictionary.of(name, model);
      }
    }
    return Dictionary.of(name, WordLists.dictionary(input.decoded(file)));
  }
}
