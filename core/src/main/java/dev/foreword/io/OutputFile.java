package dev.foreword.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.foreword.ForewordException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The one way out for stored files: the target is replaced whole, or not at all. Create it before
 * the long work, so that a bad place is refused at once.
 *
 * <pre>{@code
 * try (OutputFile out = OutputFile.create(path, FileKind.MODEL)) {
 *   out.stream().write(bytes);
 *   out.commit();
 * } catch (IOException e) {
 *   throw FileErrors.writing(path, e);
 * }
 * }</pre>
 */
public final class OutputFile implements AutoCloseable {
  private static final int MAX_LINKS = 40;
  private static final int HEADER_BYTES = 4096;

  private final Path target;
  private final Path destination;
  private final @Nullable FileKind kind;
  private final @Nullable TemporaryFile temporary;
  private final FileChannel channel;
  private final OutputStream stream;

  private OutputFile(Path target, @Nullable FileKind kind) throws IOException {
    this.target = target;
    this.kind = kind;
    if (kind != FileKind.MODEL && kind != FileKind.PROFILE && SpecialFiles.isStream(target)) {
      destination = target;
      temporary = null;
      channel = FileChannel.open(target, WRITE, APPEND);
    } else {
      requireReplaceable(target, kind);
      destination = followLinks(target);
      temporary = TemporaryFile.in(folderOf(destination), Access.forReplacing(destination, kind));
      channel = temporary.channel();
    }
    stream =
        new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16) {
          @Override
          public void close() throws IOException {
            flush();
          }
        };
  }

  /**
   * Starts a file that may replace only an empty file or one of its own kind.
   *
   * @throws ForewordException if the place cannot be written, or holds something else
   */
  public static OutputFile create(Path target, FileKind kind) {
    return start(target, kind);
  }

  /**
   * Starts a file with no mark of its own, such as a table. It may replace any file but a model or
   * a profile. A pipe or a device is written to directly.
   *
   * @throws ForewordException if the place cannot be written, or holds a model or a profile
   */
  public static OutputFile createPlain(Path target) {
    return start(target, null);
  }

  /**
   * Lets a job write a file of this kind, and commits it if the job returns. The job's {@link
   * UncheckedIOException} counts as a failure to write that file.
   */
  public static <T> T store(Path target, FileKind kind, Function<OutputFile, T> job) {
    try (OutputFile output = create(target, kind)) {
      T result = job.apply(output);
      output.commit();
      return result;
    } catch (UncheckedIOException e) {
      throw FileErrors.writing(target, Objects.requireNonNull(e.getCause()));
    }
  }

  /**
   * Keeps a plain file that has a header from replacing someone's text.
   *
   * @param header what an earlier file of the same kind starts with
   * @param kind names that kind in a sentence, as in "a table of n-grams"
   * @throws ForewordException if the target holds anything else
   */
  public static void requireHeader(Path target, Pattern header, String kind) {
    if (!Files.isRegularFile(target) || SpecialFiles.isStream(target)) {
      return;
    }
    try (InputStream in = Files.newInputStream(target)) {
      String start = new String(in.readNBytes(HEADER_BYTES), ISO_8859_1);
      if (!start.isEmpty() && !header.matcher(start).lookingAt()) {
        throw FileErrors.refusal(
            "Will not replace " + target + ": it is not " + kind + "; choose another output name");
      }
    } catch (IOException e) {
      throw FileErrors.writing(target, e);
    }
  }

  private static OutputFile start(Path target, @Nullable FileKind kind) {
    try {
      return new OutputFile(target, kind);
    } catch (IOException e) {
      throw FileErrors.writing(target, e);
    }
  }

  /** The new file, for reads and writes at any position. The caller must not close it. */
  public FileChannel channel() {
    return channel;
  }

  /** Keeps the new file when the JVM shuts down, for a caller that will then still finish it. */
  public void outlastShutdown() {
    if (temporary != null) {
      temporary.outlastShutdown();
    }
  }

  /** A buffered stream that writes at the channel's position. Closing it only flushes it. */
  public OutputStream stream() {
    return stream;
  }

  /**
   * Forces what was written to disk, puts it in the target's place in one step, and closes.
   *
   * @throws ForewordException if that fails, in which case the target is as it was
   */
  public void commit() {
    commit(List.of(this));
  }

  /** Moves none until all are on disk, and forces each folder once. */
  static void commit(List<OutputFile> files) {
    try {
      files.forEach(OutputFile::force);
      Set<Path> folders = new HashSet<>();
      for (OutputFile file : files) {
        file.moveIntoPlace(folders);
      }
      folders.forEach(OutputFile::forceFolder);
    } finally {
      files.forEach(OutputFile::close);
    }
  }

  private void force() {
    try {
      stream.flush();
      if (temporary != null) {
        channel.force(true);
        // Hours may have passed since the first check.
        requireReplaceable(target, kind);
      }
    } catch (IOException e) {
      throw FileErrors.writing(target, e);
    }
  }

  private void moveIntoPlace(Set<Path> changedFolders) {
    try {
      if (temporary != null) {
        Files.move(temporary.path(), destination, ATOMIC_MOVE);
        changedFolders.add(folderOf(destination));
      }
    } catch (IOException e) {
      throw FileErrors.writing(target, e);
    }
  }

  /** Discards what was written, unless it was committed. */
  @Override
  public void close() {
    if (temporary != null) {
      temporary.close();
      return;
    }
    try {
      channel.close();
    } catch (IOException ignored) {
      // A pipe or a device holds nothing back that could be lost here.
    }
  }

  private static void requireReplaceable(Path target, @Nullable FileKind kind) throws IOException {
    if (!Files.exists(target)) {
      return;
    }
    if (Files.isDirectory(target)) {
      throw FileErrors.refusal("Cannot write " + target + ": it is a folder; name a file in it");
    }
    if (SpecialFiles.isStream(target)) {
      throw FileErrors.refusal("Cannot write " + target + ": it is a pipe or device; name a file");
    }
    // A rename would get past the file's own write protection.
    if (!Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    FileKind found = FileKind.of(target);
    if (found == kind || Files.size(target) == 0 || (kind == null && found == FileKind.REPORT)) {
      return;
    }
    String is = found == null ? "" : " " + found.description();
    String isNot = kind == null ? "" : (found == null ? " not " : ", not ") + kind.description();
    throw FileErrors.refusal(
        "Will not replace " + target + ": it is" + is + isNot + "; choose another output name");
  }

  /** Unlike {@link Path#toRealPath}, also follows a link to a file that does not exist yet. */
  private static Path followLinks(Path target) throws IOException {
    Path path = target.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(path); links++) {
      if (links == MAX_LINKS) {
        throw new IOException("its symbolic links form a loop");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  private static Path folderOf(Path file) {
    return Objects.requireNonNull(file.getParent());
  }

  /** Makes the rename itself survive a power cut. */
  private static void forceFolder(Path folder) {
    try (FileChannel entries = FileChannel.open(folder, READ)) {
      entries.force(true);
    } catch (IOException ignored) {
      // Windows and some network file systems cannot, and the file is in place either way.
    }
  }
}
