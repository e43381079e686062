package dev.foreword.explore.internal.stats;

import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.parallel.Workers;
import java.io.IOException;
import java.io.Reader;

/** Reads files to their end, in constant memory. One serves one thread. */
public final class TextStreamer {
  /** Takes the text from {@code from} up to {@code to}, which is valid only in the call. */
  public interface Sink {
    void add(char[] text, int from, int to);
  }

  private final char[] buffer = new char[1 << 16];

  public void stream(TextFile file, ProgressMeter meter, Sink sink) {
    try (Reader reader = file.open()) {
      long reported = 0;
      for (int length; (length = reader.read(buffer)) >= 0; ) {
        Workers.stopIfInterrupted();
        sink.add(buffer, 0, length);
        meter.add(file.storedBytesRead() - reported);
        reported = file.storedBytesRead();
      }
    } catch (IOException e) {
      throw FileErrors.reading(file.name(), e);
    }
  }
}
