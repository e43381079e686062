package dev.foreword.internal.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plain files that belong together: none is replaced until all are written. After a failure, the
 * folders that were made for them are removed too.
 */
public final class OutputGroup implements AutoCloseable {
  private final List<OutputFile> open = new ArrayList<>();
  private final Deque<Path> newFolders = new ArrayDeque<>();
  private final Supplier<ReadAccess> inputs;
  private @Nullable ReadAccess readers;

  /** The files and the new folders are no more readable than the inputs. */
  public OutputGroup(Supplier<ReadAccess> inputs) {
    this.inputs = inputs;
  }

  /**
   * Starts a file as {@link OutputFile#createPlain} does, making its folders if they are missing.
   * The group commits and closes it. Any thread may call this.
   */
  public OutputFile create(Path target) {
    return create(target, this::readers);
  }

  /** The same, for a file that is made from only some of the inputs. */
  public synchronized OutputFile create(Path target, Supplier<ReadAccess> ownInputs) {
    makeFolders(target.getParent(), target);
    OutputFile file = OutputFile.createPlain(target, ownInputs);
    open.add(file);
    return file;
  }

  private ReadAccess readers() {
    if (readers == null) {
      readers = inputs.get();
    }
    return readers;
  }

  private void makeFolders(@Nullable Path folder, Path target) {
    if (folder == null || Files.isDirectory(folder)) {
      return;
    }
    if (Files.exists(folder)) {
      throw FileErrors.refusal("Cannot write in " + folder + ": it is a file; name a folder");
    }
    makeFolders(folder.getParent(), target);
    try {
      // A name such as "new/.." exists as soon as its parent does.
      if (!Files.isDirectory(folder)) {
        Path parent = Objects.requireNonNull(folder.toAbsolutePath().getParent());
        OutputPermissions access = OutputPermissions.forFolderIn(parent, readers());
        newFolders.push(Files.createDirectory(folder, access.atCreation()));
        access.applyTo(folder);
      }
    } catch (IOException e) {
      throw FileErrors.writing(target, e);
    }
  }

  /** Puts every file in its place. */
  public void commit() {
    OutputFile.commit(open);
    open.clear();
    newFolders.clear();
  }

  /** Discards what has not been committed. */
  @Override
  public void close() {
    open.forEach(OutputFile::close);
    for (Path folder : newFolders) {
      try {
        Files.delete(folder);
      } catch (IOException ignored) {
        // Something else has been put there, and stays.
      }
    }
  }
}
