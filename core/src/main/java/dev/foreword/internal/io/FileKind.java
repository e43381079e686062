package dev.foreword.internal.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The files that Foreword writes and can recognise. The binary kinds start with eight bytes built
 * like PNG's, which no text starts with and which a transfer in text mode visibly breaks.
 */
public enum FileKind {
  MODEL("a Foreword model", "\u0089FWM\r\n\u001A\n"),
  PROFILE("a Foreword profile", "\u0089FWP\r\n\u001A\n"),
  REPORT("a Foreword report", "<meta name=\"generator\" content=\"Foreword\"");

  private static final int HEAD_BYTES = 300;

  private final String description;
  private final String magic;

  FileKind(String description, String magic) {
    this.description = description;
    this.magic = magic;
  }

  /** The bytes that a model or profile starts with, or that a report has in its first 300. */
  public byte[] magic() {
    return magic.getBytes(ISO_8859_1);
  }

  /** Names the kind in a sentence, as in "a Foreword model". */
  public String description() {
    return description;
  }

  /** The kind of the file that starts with these bytes, or null if it is not one of Foreword's. */
  public static @Nullable FileKind of(byte[] head) {
    String start = new String(head, 0, Math.min(head.length, HEAD_BYTES), ISO_8859_1);
    for (FileKind kind : values()) {
      if (kind == REPORT ? start.contains(kind.magic) : start.startsWith(kind.magic)) {
        return kind;
      }
    }
    return null;
  }

  /** The kind of a stored file, or null if it is not one of Foreword's. */
  public static @Nullable FileKind of(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return of(in.readNBytes(HEAD_BYTES));
    }
  }
}
