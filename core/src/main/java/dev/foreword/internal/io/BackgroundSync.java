package dev.foreword.internal.io;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.foreword.internal.parallel.WorkerGroup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sends a file to disk while it grows, so that little is left to wait for when it is complete. */
public final class BackgroundSync {
  private static final long STEP_BYTES = 8 << 20;
  private static final long PAUSE_MILLISECONDS = 20;

  private final FileChannel file;
  private final CountDownLatch written = new CountDownLatch(1);
  private @Nullable IOException failure;

  private BackgroundSync(FileChannel file) {
    this.file = file;
  }

  /** Runs a job that writes the file. A failure of the disk is an {@link UncheckedIOException}. */
  public static <T> T during(FileChannel file, Supplier<T> job) {
    BackgroundSync sync = new BackgroundSync(file);
    Thread thread = new Thread(sync::syncUntilWritten, "foreword-sync");
    thread.setDaemon(true);
    thread.start();
    T result;
    try {
      result = job.get();
    } finally {
      // An interrupt would close the channel.
      sync.written.countDown();
      WorkerGroup.join(thread);
    }
    // Linux reports a lost write only once, so a later sync would succeed.
    if (sync.failure != null) {
      throw new UncheckedIOException(sync.failure);
    }
    return result;
  }

  private void syncUntilWritten() {
    try {
      for (long synced = 0; !written.await(PAUSE_MILLISECONDS, MILLISECONDS); ) {
        long size = file.size();
        if (Math.abs(size - synced) >= STEP_BYTES) {
          file.force(false);
          synced = size;
        }
      }
    } catch (IOException e) {
      failure = e;
    } catch (InterruptedException | OutOfMemoryError e) {
      // The last sync does all that is left.
    }
  }
}
