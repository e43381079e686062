package dev.foreword.bench.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads the {@code name: value} files under Linux's {@code /proc}. */
final class Proc {
  private Proc() {}

  /** Empty on another system, or for a process that has ended. */
  static Optional<String> field(String file, String name) {
    try {
      return Files.readAllLines(Path.of("/proc", file)).stream()
          .filter(line -> line.startsWith(name))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** A field that is given in kB, or 0. */
  static long bytes(String file, String name) {
    return field(file, name)
        .map(value -> 1024 * Long.parseLong(value.replace(" kB", "")))
        .orElse(0L);
  }
}
