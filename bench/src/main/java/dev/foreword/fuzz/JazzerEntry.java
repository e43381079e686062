package dev.foreword.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The methods that Jazzer calls, by these names. Start it with bench/fuzz. */
public final class JazzerEntry {
  private static @Nullable Target target;

  private JazzerEntry() {}

  /** Takes the parser's name, and a folder whose {@code inputs} get the seeds. */
  public static void fuzzerInitialize(String[] args) throws IOException {
    Path folder = Path.of(args[1]);
    Target chosen = new Target(Target.Parser.valueOf(args[0].toUpperCase(Locale.ROOT)), folder);
    List<byte[]> seeds = chosen.seeds();
    for (int i = 0; i < seeds.size(); i++) {
      Files.write(folder.resolve("inputs/seed" + i), seeds.get(i));
    }
    target = chosen;
  }

  public static void fuzzerTestOneInput(byte[] input) {
    Objects.requireNonNull(target).accepts(input);
  }
}
