package dev.foreword.internal.io;

import java.nio.file.Files;
import java.nio.file.Path;

/** Tells pipes and devices from stored files. */
public final class SpecialFiles {
  private SpecialFiles() {}

  /** Whether the path is a pipe or a device, which cannot be read twice or replaced by renaming. */
  public static boolean isStream(Path path) {
    // These may lead to a stored file, but one that the shell has opened and positioned.
    String name = path.toAbsolutePath().normalize().toString();
    if (name.startsWith("/dev/std")
        || name.startsWith("/dev/fd/")
        || name.startsWith("/proc/self/fd/")) {
      return Files.exists(path);
    }
    return !Files.isRegularFile(path) && !Files.isDirectory(path) && Files.exists(path);
  }
}
