package dev.foreword.internal.input;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Recognises a job's outputs through any link. Each output's attributes are read once. */
final class JobOutputs {
  private final List<Path> paths;
  private @Nullable Map<Object, Path> existing;

  public JobOutputs(List<Path> paths) {
    this.paths = paths;
  }

  /** The output that is the same file or folder as {@code path}, or null. */
  public @Nullable Path sameAs(Path path) {
    if (existing == null) {
      existing = new HashMap<>();
      for (Path output : paths) {
        Object identity = identity(output);
        if (identity != null) {
          existing.put(identity, output);
        }
      }
    }
    return existing.isEmpty() ? null : existing.get(identity(path));
  }

  static @Nullable Object identity(Path path) {
    try {
      Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
      return key != null ? key : path.toRealPath();
    } catch (IOException missing) {
      return null;
    }
  }
}
