package dev.foreword.app.option;

import dev.foreword.english.English;
import dev.foreword.model.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The model that a command uses. */
public final class ModelOption {
  @Option(
      names = {"-m", "--model"},
      paramLabel = "MODEL",
      description = "The model file (default: the built-in English model).")
  private @Nullable Path file;

  /** What to call it, without giving away its folder. */
  public String name() {
    return nameOf(file);
  }

  static String nameOf(@Nullable Path file) {
    return file == null ? "Built-in English" : String.valueOf(file.getFileName());
  }

  public boolean isGiven() {
    return file != null;
  }

  public Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  public Model open() {
    return open(file);
  }

  static Model open(@Nullable Path file) {
    return file == null ? English.model() : Model.open(file);
  }

  /** Whether the path leads to the model's own file, by whatever links. */
  public boolean isAt(Path path) throws IOException {
    return file != null && Files.exists(path) && Files.isSameFile(file, path);
  }
}
