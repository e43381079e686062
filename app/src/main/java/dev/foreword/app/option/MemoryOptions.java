package dev.foreword.app.option;

import com.sun.management.OperatingSystemMXBean;
import dev.foreword.cli.Converters;
import dev.foreword.internal.spill.MemoryBudget;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How much memory a command may use, and where the rest of its work goes. */
public final class MemoryOptions {
  /** What the JVM may take besides the budget. */
  private static final long JVM_BYTES = 128_000_000;

  /** From this size on, the quarter of the memory that the heap leaves is room for the JVM. */
  private static final long SMALL_MACHINE = 4 * JVM_BYTES;

  private static final long WHOLE_HEAP = Long.MAX_VALUE;

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description =
          "Memory for working data, such as 512M; Java adds at most 128M. The rest goes to disk"
              + " (default: three quarters of the machine's or container's memory).")
  private long bytes = WHOLE_HEAP;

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
    T limited = memory.apply(settings, budget());
    return folder == null ? limited : tempDir.apply(limited, folder);
  }

  /** Keeps the heap's garbage within the budget too, until the returned action is run. */
  public Runnable limitHeap() {
    long budget = budget();
    return budget == WHOLE_HEAP ? () -> {} : HeapLimiter.start(budget)::interrupt;
  }

  private long budget() {
    // A large heap settles it, without the time that loading the management classes takes.
    if (bytes != WHOLE_HEAP || Runtime.getRuntime().maxMemory() >= SMALL_MACHINE) {
      return bytes;
    }
    return defaultBudget(
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize());
  }

  /** The budget on a machine, or in a container, with this much memory. */
  static long defaultBudget(long memory) {
    return memory < SMALL_MACHINE
        ? Math.max(MemoryBudget.MIN_BYTES, memory - JVM_BYTES)
        : WHOLE_HEAP;
  }
}
