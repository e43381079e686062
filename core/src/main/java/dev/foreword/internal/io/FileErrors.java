package dev.foreword.internal.io;

import dev.foreword.ForewordException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Describes what went wrong with a file, in one line that names the file and the cause. */
public final class FileErrors {
  private FileErrors() {}

  /** For a failure to open or read a file. */
  public static ForewordException reading(Path file, IOException failure) {
    return reading(file.toString(), failure);
  }

  /** For a failure to read something that may have no path, such as standard input. */
  public static ForewordException reading(String name, IOException failure) {
    String cause =
        failure instanceof NoSuchFileException
            ? "no such file or folder; check the path"
            : cause(failure);
    return new ForewordException(oneLine("Cannot read " + name + ": " + cause), failure);
  }

  /** For a failure to create, write or replace a file. */
  public static ForewordException writing(Path file, IOException failure) {
    return writing(file.toString(), failure);
  }

  /** The same for a file that has no path on this machine. */
  public static ForewordException writing(String file, IOException failure) {
    String cause =
        failure instanceof NoSuchFileException
            ? "its folder does not exist; create the folder or check the path"
            : cause(failure);
    return new ForewordException(oneLine("Cannot write " + file + ": " + cause), failure);
  }

  /** Adds to a failure where the finished output is, and how many others were kept likewise. */
  public static ForewordException keeping(ForewordException failure, String file, int others) {
    String more = others == 0 ? "" : ", and " + others + " more beside their targets";
    return new ForewordException(
        oneLine(failure.getMessage() + ". The new file is kept as " + file + more), failure);
  }

  /** For a file that is refused. The message may hold file names, with any characters in them. */
  public static ForewordException refusal(String message) {
    return new ForewordException(oneLine(message));
  }

  static String cause(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied; check who may use the file and its folder";
    }
    if (failure instanceof EOFException) {
      return "it is cut short; copy or download it again";
    }
    return isFull(failure)
        ? "the disk is full; free some space or write elsewhere"
        : reason(failure);
  }

  /** Java has no exception type for a full disk, only the operating system's words. */
  public static boolean isFull(IOException failure) {
    String reason = reason(failure);
    return reason.contains("No space left")
        || reason.contains("not enough space")
        || reason.contains("quota exceeded");
  }

  private static String reason(IOException failure) {
    String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
    return reason == null ? failure.getClass().getSimpleName() : reason;
  }

  static String oneLine(String message) {
    return message.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?");
  }
}
