package dev.foreword.internal.spill;

import static java.util.Objects.requireNonNull;

import dev.foreword.ForewordException;
import dev.foreword.internal.error.Remedy;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The memory limit and scratch folder of one job.
 *
 * @param bytes the memory for working data
 * @param folder where the rest is spilled, or null for the default
 */
public record MemoryBudget(long bytes, @Nullable Path folder) {
  /** The smallest budget. */
  public static final long MIN_BYTES = 32_000_000;

  /** As much as Java's heap may hold. */
  public static final MemoryBudget WHOLE_HEAP = new MemoryBudget(Long.MAX_VALUE, null);

  /**
   * A vocabulary grows with about the square root of its text (Heaps' law). This factor gives a
   * generous estimate of the budget that a text needs.
   */
  private static final double BYTES_PER_SQRT_TEXT_BYTE = 16_000;

  /** A decompressor of this size, as for {@code xz -6}, fits in what Java adds to a budget. */
  private static final long FREE_UNPACKING_BYTES = 9_000_000;

  /** The usual folder for a job that writes a large file, since that has room and is on a disk. */
  public static Path folderOf(Path output) {
    return requireNonNull(output.toAbsolutePath().getParent());
  }

  public MemoryBudget withBytes(long other) {
    return new MemoryBudget(other, folder);
  }

  public MemoryBudget withFolder(Path other) {
    return new MemoryBudget(bytes, other);
  }

  /**
   * Starts a job, and refuses a budget or a folder that cannot serve any.
   *
   * @param textBytes about how long the text is, for advice on a budget that is too small
   * @param unpackingBytes what reading compressed text takes, which comes out of the budget
   * @param usualFolder for when the user has named none
   */
  public Workspace open(LongSupplier textBytes, LongSupplier unpackingBytes, Path usualFolder) {
    long heap = Runtime.getRuntime().maxMemory();
    long unpacking =
        bytes == Long.MAX_VALUE
            ? 0
            : Math.max(0, unpackingBytes.getAsLong() - FREE_UNPACKING_BYTES);
    // A heap that was sized for a budget is a little smaller than it.
    long setAside = unpacking + unpacking / 4;
    if (bytes < MIN_BYTES + setAside) {
      double likely = BYTES_PER_SQRT_TEXT_BYTE * Math.sqrt((double) textBytes.getAsLong());
      throw tooSmall(MIN_BYTES + setAside + (long) likely);
    }
    Workspace workspace =
        new Workspace(
            Math.min(bytes - setAside, heap),
            folder == null ? usualFolder : folder,
            neededBytes -> heapOrBudgetTooSmall(neededBytes + setAside));
    if (folder != null) {
      workspace.file().open();
    }
    return workspace;
  }

  private ForewordException heapOrBudgetTooSmall(long neededBytes) {
    long heap = Runtime.getRuntime().maxMemory();
    // A heap that was sized for the budget is a little smaller than it.
    return heap >= bytes - bytes / 8
        ? tooSmall(neededBytes)
        : new ForewordException(
            "Java was allowed %sM of memory, which is too little for this text; allow more, as in %s%sm"
                .formatted(heap / 1_000_000, Remedy.HEAP_SIZE, megabytes(neededBytes + MIN_BYTES)));
  }

  private ForewordException tooSmall(long neededBytes) {
    String given = bytes < 1_000_000 ? bytes + " bytes" : bytes / 1_000_000 + "M";
    return new ForewordException(
        "A memory budget of %s is too small for this text; %s %sM."
            .formatted(given, Remedy.SET_MEMORY, megabytes(neededBytes)));
  }

  private static long megabytes(long bytes) {
    return (bytes + 9_999_999) / 10_000_000 * 10;
  }
}
