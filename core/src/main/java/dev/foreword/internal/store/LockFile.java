package dev.foreword.internal.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;

/**
 * An exclusive lock for changing a file, among all threads and processes. The operating system
 * releases it when a process dies.
 *
 * <p>It is a lock on an empty hidden file, which is there only while someone writes. The file
 * itself would not do: it gets replaced, and POSIX drops a lock when any handle on its file is
 * closed.
 */
final class LockFile implements ProfileStore.WriteLock {
  /** File locks belong to a whole process, so its threads lock these first. */
  private static final ReentrantLock[] STRIPES = new ReentrantLock[64];

  static {
    for (int i = 0; i < STRIPES.length; i++) {
      STRIPES[i] = new ReentrantLock();
    }
  }

  private final Path lockPath;
  private final boolean posix;
  private final ReentrantLock stripe;
  private final List<FileChannel> handles = new ArrayList<>();
  private boolean held;

  private LockFile(Path lockPath) {
    this.lockPath = lockPath;
    this.posix = lockPath.getFileSystem().supportedFileAttributeViews().contains("posix");
    this.stripe = STRIPES[Math.floorMod(lockPath.hashCode(), STRIPES.length)];
  }

  static LockFile acquire(Path file) throws IOException {
    while (true) {
      LockFile lock = new LockFile(lockPathOf(file));
      boolean acquired = false;
      try {
        // A link leads to another lock file once the file that it points at exists.
        acquired = lock.tryAcquire() && lock.lockPath.equals(lockPathOf(file));
        if (acquired) {
          return lock;
        }
      } finally {
        if (!acquired) {
          lock.release();
        }
      }
    }
  }

  private static Path lockPathOf(Path file) throws IOException {
    Path real =
        Files.exists(file)
            ? file.toRealPath()
            : Objects.requireNonNull(file.toAbsolutePath().getParent())
                .toRealPath()
                .resolve(file.getFileName());
    return real.resolveSibling("." + real.getFileName() + ".lock");
  }

  /** Returns false if the last holder deleted the lock file while this one waited for it. */
  @SuppressWarnings("LockNotBeforeTry") // held until release()
  private boolean tryAcquire() throws IOException {
    stripe.lock();
    FileAttribute<?>[] ownerOnly =
        posix
            ? new FileAttribute<?>[] {
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
            }
            : new FileAttribute<?>[0];
    handles.add(FileChannel.open(lockPath, Set.of(CREATE, WRITE, NOFOLLOW_LINKS), ownerOnly));
    handles.get(0).lock();
    try {
      handles.add(FileChannel.open(lockPath, WRITE, NOFOLLOW_LINKS));
      // Java cannot name an open file, but it refuses to lock the same one twice.
      handles.get(1).tryLock();
    } catch (OverlappingFileLockException same) {
      held = true;
    } catch (NoSuchFileException deleted) {
      return false;
    }
    return held;
  }

  @Override
  public void release() {
    try {
      // Windows would bar the next writer from a file that is being deleted.
      if (held && posix) {
        Files.deleteIfExists(lockPath);
      }
    } catch (IOException ignored) {
      // The next writer uses it again.
    } finally {
      closeHandles();
      stripe.unlock();
    }
  }

  private void closeHandles() {
    for (FileChannel handle : handles) {
      try {
        handle.close();
      } catch (IOException ignored) {
        // Nothing was written to it.
      }
    }
  }
}
