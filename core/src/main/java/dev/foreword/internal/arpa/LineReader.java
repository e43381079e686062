package dev.foreword.internal.arpa;

import dev.foreword.Progress;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.parallel.ProgressMeter;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** A text as whole lines, one at a time or by the block. */
final class LineReader implements AutoCloseable {
  private final TextFile file;
  private final Reader reader;
  private final ProgressMeter meter;

  /** Its start is the next line, and its end is that of the last whole line. */
  private final LineBlock buffer = new LineBlock();

  /** The same lines again, since a string is searched with vector instructions. */
  private String searchable = "";

  /** The first carriage return that has not been passed, or past the end if there is none. */
  private int nextReturn;

  private int nextFeed;
  private int filled;
  private boolean ended;
  private boolean lastLineOpen;
  private long bytesReported;

  LineReader(TextFile file, Progress progress) {
    this.file = file;
    meter = new ProgressMeter(progress, "Reading", file.storedSize());
    reader = file.open();
    buffer.line = 1;
  }

  /** The number of the next line. */
  long number() {
    return buffer.line;
  }

  /** The next line without the space around it, or null at the end. */
  @Nullable String next() {
    LineBlock block = peek();
    if (block.start == block.end) {
      return null;
    }
    int end = lineEnd(block.start);
    String line = new String(block.text, block.start, end - block.start).trim();
    block.start = block.nextLine(end);
    block.line++;
    return line;
  }

  /**
   * The next block of lines, empty only at the end. The caller advances its start and line number.
   */
  LineBlock peek() {
    if (buffer.start == buffer.end && !ended) {
      refill();
      searchable = new String(buffer.text, 0, buffer.end);
      nextReturn = -1;
      nextFeed = -1;
    }
    return buffer;
  }

  /**
   * The first line end in the block at or after {@code from}, which must not move back over one.
   */
  int lineEnd(int from) {
    nextFeed = nextFeed < from ? find('\n', from) : nextFeed;
    nextReturn = nextReturn < from ? find('\r', from) : nextReturn;
    return Math.min(nextFeed, nextReturn);
  }

  private int find(char wanted, int from) {
    int at = searchable.indexOf(wanted, from);
    return at < 0 ? Integer.MAX_VALUE : at;
  }

  /** Whether the peeked lines are the last, and the last of them had no line end. */
  boolean endsMidLine() {
    return lastLineOpen;
  }

  private void refill() {
    char[] text = buffer.text;
    filled -= buffer.end;
    System.arraycopy(text, buffer.end, text, 0, filled);
    buffer.start = 0;
    try {
      while (!ended && filled < LineBlock.CAPACITY) {
        int read = reader.read(text, filled, LineBlock.CAPACITY - filled);
        ended = read < 0;
        filled += Math.max(0, read);
      }
    } catch (IOException e) {
      throw FileErrors.reading(file.name(), e);
    }
    meter.add(file.storedBytesRead() - bytesReported);
    bytesReported = file.storedBytesRead();
    if (ended) {
      lastLineOpen = filled > 0 && !LineBlock.isLineEnd(text[filled - 1]);
      text[filled] = '\n';
      buffer.end = lastLineOpen ? filled + 1 : filled;
      return;
    }
    // A last carriage return waits, as it may be half of a CRLF.
    buffer.end = text[filled - 1] == '\r' ? filled - 1 : filled;
    while (buffer.end > 0 && !LineBlock.isLineEnd(text[buffer.end - 1])) {
      buffer.end--;
    }
    if (buffer.end == 0) {
      throw new ArpaSyntaxException(
          buffer.line,
          "it is over " + LineBlock.CAPACITY + " characters long, so this is no ARPA file");
    }
  }

  @Override
  public void close() {
    try {
      reader.close();
    } catch (IOException e) {
      throw FileErrors.reading(file.name(), e);
    }
  }
}
