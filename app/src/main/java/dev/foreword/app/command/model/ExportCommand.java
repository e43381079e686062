package dev.foreword.app.command.model;

import dev.foreword.app.command.Action;
import dev.foreword.app.option.ModelOption;
import dev.foreword.app.option.ThreadsOption;
import dev.foreword.app.output.ProgressBar;
import dev.foreword.app.output.Streams;
import dev.foreword.cli.Converters;
import dev.foreword.cli.Units;
import dev.foreword.model.Arpa;
import dev.foreword.model.Model;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Write a model as an ARPA file, for KenLM, SRILM and speech tools.",
    customSynopsis = "foreword export [OPTIONS] [-m MODEL] -o ARPA",
    footer = {
      "  foreword export -m en.fwm -o en.arpa.gz",
      "  foreword export -m en.fwm -o - | build_binary /dev/stdin en.klm"
    })
public final class ExportCommand implements Action {
  private static final Path STANDARD_OUTPUT = Path.of("-");

  @Mixin private ModelOption source;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "ARPA",
      required = true,
      converter = FileOrStandardOutput.class,
      description =
          "Where to write, or - for standard output. A name that ends in .gz, .bz2, .xz or .zst is"
              + " compressed. It replaces only another ARPA file.")
  private Path output;

  @Mixin private ThreadsOption threads;

  @Override
  public void run(Streams streams) throws IOException {
    long started = System.nanoTime();
    Arpa arpa = Arpa.create().threads(threads.count());
    long ngrams;
    try (Model model = source.open()) {
      if (output.equals(STANDARD_OUTPUT)) {
        arpa.export(model, streams.bytesOut());
        return;
      }
      try (ProgressBar bar = streams.progressBar()) {
        ngrams = arpa.progress(bar).export(model, output);
      }
    }
    streams.printMessage(
        "Wrote %s in %s: %s."
            .formatted(
                output, Units.seconds(System.nanoTime() - started), Units.count(ngrams, "n-gram")));
  }

  static final class FileOrStandardOutput implements ITypeConverter<Path> {
    @Override
    public Path convert(String name) {
      return name.equals("-") ? STANDARD_OUTPUT : new Converters.OutputFile().convert(name);
    }
  }
}
