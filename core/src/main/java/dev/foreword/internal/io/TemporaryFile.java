package dev.foreword.internal.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A hidden file that does not outlive its use. Closing deletes it, so does the JVM's shutdown, and
 * after {@code kill -9} so does the next process that writes in the same folder.
 *
 * <p>A lock, which the operating system drops when its process dies, tells a live file from a
 * leftover. POSIX also drops it when the process closes any other handle on that file, so a process
 * must never probe its own files: it knows them by their names. A file that was closed early has no
 * lock, and is spared while the process in its name runs.
 */
final class TemporaryFile implements AutoCloseable {
  private static final String PREFIX = ".foreword-";
  private static final String SUFFIX = ".tmp";
  private static final String OWN_PREFIX = prefixOf(ProcessHandle.current());
  private static final Pattern PROCESS_ID = Pattern.compile("\\.foreword-(\\d{1,18})-");

  /** Far past any data, because Windows bars other handles from a locked range. */
  private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  /** Large folders are cleaned once, or writing many files there would take quadratic time. */
  private static final int LARGE_FOLDER_FILES = 200;

  private static final Set<Path> cleanedLargeFolders = new HashSet<>();

  private final Path path;
  private final FileChannel channel;
  private final Thread onShutdown = new Thread(this::delete, "foreword-cleanup");
  private boolean kept;

  private TemporaryFile(Path path, OutputPermissions access) throws IOException {
    this.path = path;
    this.channel = FileChannel.open(path, Set.of(CREATE_NEW, READ, WRITE), access.atCreation());
  }

  static TemporaryFile in(Path folder, OutputPermissions access) throws IOException {
    deleteAbandoned(folder);
    while (true) {
      String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
      var file = new TemporaryFile(folder.resolve(OWN_PREFIX + unique + SUFFIX), access);
      // Before the lock: setting permissions may open and close a second handle.
      access.applyTo(file.path);
      if (file.claim()) {
        return file;
      }
      file.close();
    }
  }

  Path path() {
    return path;
  }

  FileChannel channel() {
    return channel;
  }

  /**
   * Saves the file from every clean-up, and returns where it is: at the given name, with a number
   * if that is taken. If it cannot be renamed it is made read-only, which later clean-ups respect.
   */
  synchronized Path keepAs(Path name) {
    kept = true;
    for (int number = 1; ; number++) {
      try {
        return Files.move(
            path, number == 1 ? name : name.resolveSibling(name.getFileName() + "" + number));
      } catch (FileAlreadyExistsException taken) {
        // An earlier run kept its file too.
      } catch (IOException e) {
        path.toFile().setReadOnly();
        return path;
      }
    }
  }

  /** Deletes the file, unless it has been renamed or kept. */
  @Override
  public void close() {
    delete();
    try {
      channel.close();
    } catch (IOException ignored) {
      // The data is already on disk or unwanted.
    }
    outlastShutdown();
  }

  void outlastShutdown() {
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException ignored) {
      // The shutdown has begun, and the hook runs in any case.
    }
  }

  /** Returns false if another process deleted the file before it was locked. */
  private boolean claim() {
    try {
      Runtime.getRuntime().addShutdownHook(onShutdown);
    } catch (IllegalStateException ignored) {
      // A shutdown hook is saving its work, and must be left to finish.
    }
    try {
      if (channel.tryLock(LOCKED_BYTE, 1, false) == null) {
        return false;
      }
    } catch (IOException ignored) {
      // This file system has no locks, so no clean-up can take one either.
    }
    return !Files.notExists(path);
  }

  private synchronized void delete() {
    try {
      if (!kept) {
        Files.deleteIfExists(path);
      }
    } catch (IOException ignored) {
      // A later run's clean-up tries again.
    }
  }

  private static synchronized void deleteAbandoned(Path folder) {
    if (cleanedLargeFolders.contains(folder)) {
      return;
    }
    int seen = 0;
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        seen++;
        String name = String.valueOf(file.getFileName());
        if (name.startsWith(PREFIX) && name.endsWith(SUFFIX) && !name.startsWith(OWN_PREFIX)) {
          deleteIfAbandoned(file);
        }
      }
    } catch (IOException | DirectoryIteratorException ignored) {
      // A folder that cannot be listed may still be written to.
    }
    if (seen > LARGE_FOLDER_FILES) {
      cleanedLargeFolders.add(folder);
    }
  }

  private static void deleteIfAbandoned(Path file) {
    if (!Files.isRegularFile(file, NOFOLLOW_LINKS) || writerIsRunning(file)) {
      return;
    }
    try (FileChannel probe = FileChannel.open(file, READ)) {
      if (probe.tryLock(LOCKED_BYTE, 1, true) != null && !isReadOnly(file)) {
        Files.delete(file);
      }
    } catch (IOException | OverlappingFileLockException ignored) {
      // It is another user's, or another clean-up has it.
    }
  }

  /** By the file's mode bits, since root may write to anything. */
  private static boolean isReadOnly(Path file) throws IOException {
    return ReadAccess.hasPermissions(file)
        ? !Files.getPosixFilePermissions(file).contains(PosixFilePermission.OWNER_WRITE)
        : !Files.isWritable(file);
  }

  private static boolean writerIsRunning(Path file) {
    String name = String.valueOf(file.getFileName());
    Matcher id = PROCESS_ID.matcher(name);
    return id.lookingAt()
        && ProcessHandle.of(Long.parseLong(id.group(1)))
            // A killed process has no command while it waits for its parent.
            .filter(process -> process.info().command().isPresent())
            .filter(process -> name.startsWith(prefixOf(process)))
            .isPresent();
  }

  /** The id alone would not do: in a container, every run has the same one. */
  private static String prefixOf(ProcessHandle process) {
    long started = process.info().startInstant().orElseGet(Instant::now).toEpochMilli();
    return PREFIX + process.pid() + "-" + started + "-";
  }
}
