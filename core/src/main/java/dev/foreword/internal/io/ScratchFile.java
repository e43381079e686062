package dev.foreword.internal.io;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.foreword.ForewordException;
import dev.foreword.internal.error.Remedy;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Room on disk for work that would not fit in memory. */
public final class ScratchFile {
  private ScratchFile() {}

  /** Java's temporary folder. */
  public static Path defaultFolder() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  /** Opens a file in Java's temporary folder that is gone once it is closed or its process dies. */
  public static FileChannel open() throws IOException {
    return open(defaultFolder());
  }

  /** The same in another folder. Only its owner may read the file. */
  public static FileChannel open(Path folder) throws IOException {
    Path file = Files.createTempFile(folder, ".foreword", null);
    return FileChannel.open(file, READ, WRITE, DELETE_ON_CLOSE);
  }

  /** For a failure to create, write or read a file in Java's temporary folder. */
  public static ForewordException failure(IOException cause) {
    return new ForewordException(
        "Cannot use the temporary folder ("
            + cause.getMessage()
            + "); free some space there, or name another with -Djava.io.tmpdir.",
        cause);
  }

  /** The same for a folder that the user can choose. */
  public static ForewordException failure(Path folder, IOException cause) {
    String why =
        cause instanceof NoSuchFileException
            ? "it does not exist; create it"
            : FileErrors.isFull(cause)
                ? "the disk is full; free some space"
                : FileErrors.cause(cause);
    String message =
        "Cannot keep temporary files in %s: %s, or name another folder with " + Remedy.TEMP_DIR;
    return new ForewordException(FileErrors.oneLine(message.formatted(folder, why)), cause);
  }
}
