package dev.foreword.app;

import dev.foreword.english.English;
import dev.foreword.model.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The model that a command uses. */
final class ModelOption {
  @Option(
      names = {"-m", "--model"},
      paramLabel = "MODEL",
      description = "The model file (default: the built-in English model).")
  private @Nullable Path file;

  /** What to call it, without giving away its folder. */
  String name() {
    return file == null ? "Built-in English" : String.valueOf(file.getFileName());
  }

  boolean isGiven() {
    return file != null;
  }

  Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  Model open() {
    return file == null ? English.model() : Model.open(file);
  }

  /** Whether the path leads to the model's own file, by whatever links. */
  boolean isAt(Path path) throws IOException {
    return file != null && Files.exists(path) && Files.isSameFile(file, path);
  }
}
