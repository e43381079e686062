package dev.foreword.app.command.model;

import dev.foreword.cli.Converters;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Where a command writes the model that it makes. */
final class ModelOutputOption {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "MODEL",
      required = true,
      converter = Converters.OutputFile.class,
      description = "Where to write the model. It replaces only another model.")
  private Path path;

  Path path() {
    return path;
  }
}
