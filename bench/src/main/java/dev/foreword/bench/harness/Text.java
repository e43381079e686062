package dev.foreword.bench.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * An input of the commands.
 *
 * @param label its name in a table
 * @param path a file or a folder, whose name no other text has
 */
public record Text(String label, Path path, String language) {
  public Text(String label, Path path) {
    this(label, path, "en");
  }

  /** The start of the names of the scratch files that are made from it. */
  String name() {
    return String.valueOf(path.getFileName());
  }

  public List<Path> files() throws IOException {
    try (Stream<Path> files = Files.walk(path)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  public long bytes() throws IOException {
    return files().stream().mapToLong(file -> file.toFile().length()).sum();
  }
}
