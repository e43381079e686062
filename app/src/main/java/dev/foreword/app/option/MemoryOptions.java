package dev.foreword.app.option;

import dev.foreword.cli.Converters;
import java.nio.file.Path;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How much memory a command may use, and where the rest of its work goes. */
public final class MemoryOptions {
  /** The launcher reads this option too, and sizes the heap by it. */
  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description =
          "Memory for working data, such as 512M; Java adds at most 128M. The rest goes to disk"
              + " (default: three quarters of the machine's or container's memory).")
  private long bytes = Long.MAX_VALUE;

  @Option(
      names = "--temp-dir",
      paramLabel = "DIR",
      converter = Converters.OutputFolder.class,
      description =
          "The folder for work that does not fit in memory (default: that of the model, or with no"
              + " model Java's temporary folder).")
  private @Nullable Path folder;

  /** Applies the options to a library's settings, through their two methods. */
  public <T> T applyTo(T settings, BiFunction<T, Long, T> memory, BiFunction<T, Path, T> tempDir) {
    T limited = memory.apply(settings, bytes);
    return folder == null ? limited : tempDir.apply(limited, folder);
  }
}
