package dev.foreword.internal.io;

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
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes a file atomically: the target is replaced whole, or not at all. Create it before the long
 * work, so that a bad place is refused at once. From the start, the file is no more readable than
 * its inputs, which are asked about only once the place has been checked.
 *
 * <pre>{@code
 * try (OutputFile out = OutputFile.create(path, FileKind.MODEL, () -> CorpusAccess.readAccess(corpus))) {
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
  private final @Nullable OutputPermissions access;
  private final FileChannel channel;
  private final OutputStream stream;
  private boolean finished;

  private OutputFile(Path target, @Nullable FileKind kind, Supplier<ReadAccess> inputs)
      throws IOException {
    this.target = target;
    this.kind = kind;
    if (kind != FileKind.MODEL && kind != FileKind.PROFILE && SpecialFiles.isStream(target)) {
      destination = target;
      temporary = null;
      access = null;
      channel = FileChannel.open(target, WRITE, APPEND);
    } else {
      requireReplaceable(target, kind);
      destination = followLinks(target);
      Path folder = folderOf(destination);
      folder.getFileSystem().provider().checkAccess(folder, AccessMode.WRITE);
      access = OutputPermissions.forFile(destination, kind, inputs.get());
      temporary = TemporaryFile.in(folder, access);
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
  public static OutputFile create(Path target, FileKind kind, Supplier<ReadAccess> inputs) {
    return start(target, kind, inputs);
  }

  /** The same, for a file that only its owner may read. */
  public static OutputFile create(Path target, FileKind kind) {
    return start(target, kind, () -> ReadAccess.OWNER);
  }

  /**
   * Starts a file with no signature, such as a table. It may replace any file but a model or a
   * profile. A pipe or a device is written to directly.
   *
   * @throws ForewordException if the place cannot be written, or holds a model or a profile
   */
  public static OutputFile createPlain(Path target, Supplier<ReadAccess> inputs) {
    return start(target, null, inputs);
  }

  /**
   * Lets a job write a file of this kind, and commits it if the job returns. The job's {@link
   * UncheckedIOException} counts as a failure to write that file.
   */
  public static <T> T store(
      Path target, FileKind kind, Supplier<ReadAccess> inputs, Function<OutputFile, T> job) {
    return use(
        target,
        kind,
        inputs,
        output -> {
          T result = job.apply(output);
          output.commit();
          return result;
        });
  }

  /** The same, for a job that decides itself whether to commit. */
  public static <T> T use(
      Path target, FileKind kind, Supplier<ReadAccess> inputs, Function<OutputFile, T> job) {
    try (OutputFile output = create(target, kind, inputs)) {
      return job.apply(output);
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

  private static OutputFile start(
      Path target, @Nullable FileKind kind, Supplier<ReadAccess> inputs) {
    try {
      return new OutputFile(target, kind, inputs);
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
   * @throws ForewordException if that fails, in which case the target is as it was. A whole file
   *     that could not be put in place is kept beside it, and the message names it.
   */
  public void commit() {
    commit(List.of(this));
  }

  /** Moves none until all are on disk, and forces each folder once. */
  static void commit(List<OutputFile> files) {
    try {
      files.forEach(OutputFile::force);
      moveIntoPlace(files.stream().filter(file -> file.temporary != null).toList());
    } finally {
      files.forEach(OutputFile::close);
    }
  }

  /**
   * Ends the writing early and frees the descriptor, so that a group of any size can wait for its
   * commit.
   */
  public void finish() {
    force();
    try {
      channel.close();
    } catch (IOException e) {
      throw FileErrors.writing(target, e);
    }
    finished = true;
  }

  private void force() {
    if (finished) {
      return;
    }
    try {
      stream.flush();
      if (temporary != null) {
        channel.force(true);
      }
    } catch (IOException e) {
      throw FileErrors.writing(target, e);
    }
  }

  private static void moveIntoPlace(List<OutputFile> files) {
    Set<Path> folders = new HashSet<>();
    files.forEach(file -> folders.add(folderOf(file.destination)));
    int moved = 0;
    try {
      // Hours may have passed since the first check.
      files.forEach(OutputFile::checkTarget);
      for (; moved < files.size(); moved++) {
        files.get(moved).rename();
      }
    } catch (ForewordException e) {
      throw keep(files.subList(moved, files.size()), e);
    } finally {
      folders.forEach(OutputFile::forceFolder);
    }
  }

  private void checkTarget() {
    try {
      requireReplaceable(target, kind);
    } catch (IOException e) {
      throw FileErrors.writing(target, e);
    }
  }

  private void rename() {
    try {
      Files.move(Objects.requireNonNull(temporary).path(), destination, ATOMIC_MOVE);
    } catch (IOException e) {
      throw FileErrors.writing(target, e);
    }
    Objects.requireNonNull(access).protect(destination);
  }

  /** Saves the work in these files, and adds to the failure where it is. */
  private static ForewordException keep(List<OutputFile> files, ForewordException failure) {
    List<Path> kept = new ArrayList<>();
    for (OutputFile file : files) {
      TemporaryFile whole = Objects.requireNonNull(file.temporary);
      // A stray copy of a profile would hold on to words that are later forgotten.
      if (file.kind != FileKind.PROFILE && Files.exists(whole.path())) {
        kept.add(
            whole.keepAs(file.destination.resolveSibling(file.destination.getFileName() + ".new")));
      }
    }
    return kept.isEmpty()
        ? failure
        : FileErrors.keeping(failure, kept.get(0).toString(), kept.size() - 1);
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
