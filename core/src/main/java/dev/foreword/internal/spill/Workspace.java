package dev.foreword.internal.spill;

import dev.foreword.ForewordException;
import dev.foreword.internal.io.ScratchFile;
import dev.foreword.internal.io.UnpackingMemoryException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;

/**
 * One job's memory accounting, and its scratch file for what does not fit.
 *
 * <p>A quarter of the budget is left to the garbage collector. The rest has three parts: tables
 * indexed by word, which are {@linkplain #reserve reserved}; the threads' buffers, sized by {@link
 * #allocateThreads}; and text and counts, which stay in memory while {@link #tryAcquire} succeeds.
 * No result depends on the budget.
 */
public final class Workspace implements AutoCloseable {
  /** So large that nothing is refused or spilled, and small enough that sums do not overflow. */
  private static final long UNBOUNDED_BYTES = 1L << 60;

  private static final long SMALL_BYTES = 16 << 20;
  private static final int LARGEST_PAGE = 1 << 18;

  /** Each page has an entry in memory, so only a tiny budget gets pages smaller than this. */
  private static final int SMALL_PAGE = 1 << 14;

  private static final long USEFUL_BUFFER = 4 << 20;

  /**
   * The threads of one stage.
   *
   * @param bufferBytes what each may use besides its tables
   */
  public record ThreadAllocation(int threads, long bufferBytes) {}

  private final long bytes;
  private final int pageBytes;
  private final long minBufferBytes;
  private final PageFile file;
  private final LongFunction<ForewordException> tooSmall;
  private long shared;
  private long perThread;
  private long acquired;

  /** {@code tooSmall} makes the error for a job that needs the given number of bytes. */
  public Workspace(long bytes, Path folder, LongFunction<ForewordException> tooSmall) {
    this(bytes, folder, tooSmall, e -> ScratchFile.failure(folder, e));
  }

  private Workspace(
      long bytes,
      Path folder,
      LongFunction<ForewordException> tooSmall,
      Function<IOException, RuntimeException> fileFailure) {
    this.bytes = bytes;
    this.tooSmall = tooSmall;
    long page = Math.max(bytes >> 13, Math.min(SMALL_PAGE, bytes >> 10));
    pageBytes = (int) Long.highestOneBit(Math.min(page, LARGEST_PAGE));
    minBufferBytes = Math.min(USEFUL_BUFFER, bytes / 16);
    file = new PageFile(folder, pageBytes, fileFailure);
  }

  /** A workspace that never spills, and so needs no closing. */
  public static Workspace unbounded() {
    return new Workspace(UNBOUNDED_BYTES, ScratchFile.defaultFolder(), Workspace::outOfMemory);
  }

  /**
   * A small workspace that spills beside an output file. Its I/O errors are {@link
   * UncheckedIOException}s, so they are reported as that file's.
   */
  public static Workspace beside(Path output) {
    return new Workspace(
        SMALL_BYTES,
        MemoryBudget.folderOf(output),
        Workspace::outOfMemory,
        UncheckedIOException::new);
  }

  private static ForewordException outOfMemory(long neededBytes) {
    return new ForewordException("Out of memory.");
  }

  /** Runs the job. If it fails, the workspace is closed. */
  public <T> T run(Supplier<T> job) {
    try {
      return job.get();
    } catch (OutOfMemoryError e) {
      // Reservations are estimates, which an unusual text can exceed.
      close();
      throw tooSmall.apply(2 * bytes);
    } catch (RuntimeException e) {
      close();
      // A compressed pipe's memory need is known only once it is opened.
      if (e.getCause() instanceof UnpackingMemoryException unpacking) {
        throw tooSmall.apply(bytes + unpacking.bytes() * 3 / 2);
      }
      throw e;
    }
  }

  /** The whole budget. */
  public long bytes() {
    return bytes;
  }

  public int pageBytes() {
    return pageBytes;
  }

  /**
   * Sets memory aside until the job ends, unless as much is set aside already.
   *
   * @param sharedBytes for tables that all threads share
   * @param threadBytes for the tables of one thread
   * @param laterThreadBytes the most that a later stage may ask for those, which the error allows
   *     for
   * @throws ForewordException if the budget is too small
   */
  public synchronized void reserve(long sharedBytes, long threadBytes, long laterThreadBytes) {
    shared = Math.max(shared, sharedBytes);
    perThread = Math.max(perThread, threadBytes);
    if (perThread + minBufferBytes > unreserved()) {
      // With a margin for the needs that grow with the budget.
      throw tooSmall.apply(
          (shared + Math.max(perThread, laterThreadBytes) + USEFUL_BUFFER) * 7 / 4);
    }
  }

  /** Sets aside this much more for shared tables. */
  public synchronized void reserveMore(long sharedBytes) {
    reserve(shared + sharedBytes, 0, 0);
  }

  /** As many of the threads as there is room for, if each has tables of this size. */
  public synchronized ThreadAllocation allocateThreads(int wantedThreads, long threadBytes) {
    // Another thread does not help if its tables leave the buffers too small.
    long fit = forThreads() / (threadBytes + Math.max(minBufferBytes, threadBytes / 2));
    int threads = (int) Math.max(1, Math.min(wantedThreads, fit));
    return new ThreadAllocation(
        threads, Math.max(minBufferBytes, forThreads() / threads - threadBytes));
  }

  /**
   * Accounts for this much data in memory until it is {@linkplain #release released}. Returns false
   * if it does not fit.
   */
  public synchronized boolean tryAcquire(long dataBytes) {
    boolean fits = acquired + dataBytes <= unreserved() - forThreads();
    acquired += fits ? dataBytes : 0;
    return fits;
  }

  public synchronized void release(long dataBytes) {
    acquired -= dataBytes;
  }

  /** Whether a later reservation has left too little memory for the data that was acquired. */
  public synchronized boolean isOverBudget() {
    return acquired > unreserved() - forThreads();
  }

  private long unreserved() {
    return bytes - bytes / 4 - shared;
  }

  private long forThreads() {
    return Math.min(unreserved(), Math.max(bytes / 10 * 3, perThread + 2 * minBufferBytes));
  }

  PageFile file() {
    return file;
  }

  /** The peak size of the scratch file. */
  public long spilledBytes() {
    return file.bytes();
  }

  /** Deletes the scratch file. */
  @Override
  public void close() {
    file.close();
  }
}
