package dev.foreword.explore.internal.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.token.Characters;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Keeps a sample from replacing anyone's text. A sample has no header to recognise it by, so the
 * existing file must be a subsequence of the source's lines. That is checked while the source is
 * read, by hashes, since a line may not fit in memory.
 */
public final class SampleOverwriteGuard extends Reader {
  /** The hash of an empty line, which is never looked for. */
  private static final long NO_LINE = 0;

  private final Reader source;
  private final String sourceName;
  private final Path target;
  private final Reader existing;
  private long wanted;
  private long line = NO_LINE;

  private SampleOverwriteGuard(Reader source, String sourceName, Path target) {
    this.source = source;
    this.sourceName = sourceName;
    this.target = target;
    try {
      existing = new BufferedReader(new InputStreamReader(Files.newInputStream(target), UTF_8));
      wanted = nextEarlierLine();
    } catch (IOException e) {
      throw FileErrors.writing(target, e);
    }
  }

  /** The same text, whose reading ends in a refusal if the target has a line that it lacks. */
  public static TextFile guarding(Path target, TextFile source) {
    return Files.isRegularFile(target)
        ? source.through(in -> new SampleOverwriteGuard(in, source.name(), target))
        : source;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    int read = source.read(buffer, offset, length);
    for (int at = offset; at < offset + read && wanted != NO_LINE; at++) {
      if (Characters.isLineEnd(buffer[at])) {
        endLine();
      } else {
        line = hash(line, buffer[at]);
      }
    }
    if (read < 0 && wanted != NO_LINE) {
      endLine();
      if (wanted != NO_LINE) {
        throw FileErrors.refusal(
            "Will not replace %s: it is not a sample of %s; choose another folder, or delete it"
                .formatted(target, sourceName));
      }
    }
    return read;
  }

  private void endLine() throws IOException {
    if (line == wanted) {
      wanted = nextEarlierLine();
    }
    line = NO_LINE;
  }

  private long nextEarlierLine() throws IOException {
    long hash = NO_LINE;
    for (int c; (c = existing.read()) >= 0; ) {
      if (!Characters.isLineEnd((char) c)) {
        hash = hash(hash, (char) c);
      } else if (hash != NO_LINE) {
        break;
      }
    }
    return hash;
  }

  private static long hash(long before, char c) {
    return (Long.rotateLeft(before, 5) + c + 1) * 0x9E3779B97F4A7C15L;
  }

  @Override
  public void close() throws IOException {
    try (existing) {
      source.close();
    }
  }
}
