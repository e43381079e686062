package dev.foreword.io;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.foreword.ForewordException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/** Room on disk for work that would not fit in memory. */
public final class ScratchFile {
  private ScratchFile() {}

  /** Opens a file in Java's temporary folder that is gone once it is closed or its process dies. */
  public static FileChannel open() throws IOException {
    return FileChannel.open(Files.createTempFile("foreword", null), READ, WRITE, DELETE_ON_CLOSE);
  }

  /** For a failure to create, write or read such a file. */
  public static ForewordException failure(IOException cause) {
    return new ForewordException(
        "Cannot use the temporary folder ("
            + cause.getMessage()
            + "); free some space there, or name another with -Djava.io.tmpdir.",
        cause);
  }
}
