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
 * One job's memory, and its scratch file for what does not fit.
 *
 * <p>A quarter of the budget is left to the collector. The rest has three parts: tables by word,
 * which are {@linkplain #reserve reserved}; the threads' buffers, which a {@link ThreadAllocation}
 * shares; and text and counts, which are {@linkplain #tryAcquire held} while there is room. No
 * result depends on it.
 */
public final class Workspace implements AutoCloseable {
  /** So large that nothing is refused or spilled, and small enough to add to. */
  private static final long UNBOUNDED_BYTES = 1L << 60;

  private static final long SMALL_BYTES = 16 << 20;
  private static final int LARGEST_PAGE = 1 << 18;

  /** Pages are listed in memory, so only a budget of a few pages gets smaller ones. */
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

  /** The refusal words that the job needs the given budget. */
  public Workspace(long bytes, Path folder, LongFunction<ForewordException> refusal) {
    this(bytes, folder, refusal, e -> ScratchFile.failure(folder, e));
  }

  private Workspace(
      long bytes,
      Path folder,
      LongFunction<ForewordException> refusal,
      Function<IOException, RuntimeException> fileFailure) {
    this.bytes = bytes;
    this.tooSmall = refusal;
    long page = Math.max(bytes >> 13, Math.min(SMALL_PAGE, bytes >> 10));
    pageBytes = (int) Long.highestOneBit(Math.min(page, LARGEST_PAGE));
    minBufferBytes = Math.min(USEFUL_BUFFER, bytes / 16);
    file = new PageFile(folder, pageBytes, fileFailure);
  }

  /** One that holds everything, and so needs no closing. */
  public static Workspace unbounded() {
    return new Workspace(UNBOUNDED_BYTES, ScratchFile.defaultFolder(), Workspace::outOfMemory);
  }

  /**
   * A small one beside an output file. Its scratch file fails as that file does, with an {@link
   * UncheckedIOException}.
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
      // What is reserved rests on rules of thumb, which an odd text can break.
      close();
      throw tooSmall.apply(2 * bytes);
    } catch (RuntimeException e) {
      close();
      // A named pipe shows what it takes only when its turn comes.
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
   * @param laterThreadBytes the most that a later stage may ask for those, which a refusal allows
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
    // A further thread is no gain if its tables leave each only a sliver to work in.
    long fit = forThreads() / (threadBytes + Math.max(minBufferBytes, threadBytes / 2));
    int threads = (int) Math.max(1, Math.min(wantedThreads, fit));
    return new ThreadAllocation(
        threads, Math.max(minBufferBytes, forThreads() / threads - threadBytes));
  }

  /** Asks to keep this much data in memory until it is {@linkplain #release released}. */
  public synchronized boolean tryAcquire(long dataBytes) {
    boolean fits = acquired + dataBytes <= unreserved() - forThreads();
    acquired += fits ? dataBytes : 0;
    return fits;
  }

  public synchronized void release(long dataBytes) {
    acquired -= dataBytes;
  }

  /** Whether more is held than there is room for, since the last reservation. */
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

  /** The most room that the job has taken on disk. */
  public long spilledBytes() {
    return file.bytes();
  }

  /** Frees the room on disk. */
  @Override
  public void close() {
    file.close();
  }
}
