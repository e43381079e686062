package dev.foreword.spark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.Set;
import java.util.UUID;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;

/** Moves a whole file to its target so that, whichever step fails, neither file is lost. */
record FileReplacement(FileSystem files, Path source, Path target) {
  /** Elsewhere, Hadoop's overwriting rename first deletes the target. */
  private static final Set<String> ATOMIC_SCHEMES = Set.of("hdfs", "webhdfs", "swebhdfs");

  /**
   * After a failure the source is still there, and the target is as it was or the error says so.
   */
  void run() throws IOException {
    if (Hadoop.isLocal(target)) {
      // Hadoop's own rename would fall back to copying over the target.
      Files.move(
          Hadoop.localPath(source), Hadoop.localPath(target), StandardCopyOption.ATOMIC_MOVE);
    } else if (!files.exists(target)) {
      move(source, target);
    } else if (ATOMIC_SCHEMES.contains(target.toUri().getScheme())) {
      FileContext.getFileContext(target.toUri(), files.getConf())
          .rename(source, target, Options.Rename.OVERWRITE);
    } else {
      replaceInSteps();
    }
  }

  private void replaceInSteps() throws IOException {
    Path earlier = target.suffix(".old-" + UUID.randomUUID().toString().substring(0, 8));
    try {
      move(target, earlier);
      move(source, target);
    } catch (IOException e) {
      if (restore(earlier)) {
        throw e;
      }
      throw new IOException(
          "%s; if the earlier model is not in its place, it is at %s"
              .formatted(e.getMessage(), earlier),
          e);
    }
    try {
      files.delete(earlier, false);
    } catch (IOException ignored) {
      // The new model is in place.
    }
  }

  private boolean restore(Path earlier) {
    try {
      if (!files.exists(earlier)) {
        return true;
      }
      move(earlier, target);
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  /** An object store copies and then deletes, and either step may fail or lose its answer. */
  private void move(Path from, Path to) throws IOException {
    if (files.exists(to)) {
      throw new IOException(to.getName() + " is in the way");
    }
    try {
      if (!files.rename(from, to)) {
        throw new IOException("it cannot be moved into place");
      }
    } catch (IOException e) {
      if (files.exists(from)) {
        // What was copied may be only a part.
        files.delete(to, false);
        throw e;
      }
      if (!files.exists(to)) {
        throw e;
      }
    }
  }
}
