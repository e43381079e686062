package dev.foreword.internal.input;

import dev.foreword.Progress;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.token.Characters;
import dev.foreword.internal.token.Chunk;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hands a corpus to any number of threads in chunks. A chunk ends at a line end or, inside a line
 * that is longer than a chunk, after white space. The boundaries depend on the text alone.
 */
public final class Chunker implements AutoCloseable {
  private static final int DEFAULT_SIZE = 1 << 18;
  private static final int LARGE_SIZE = 1 << 23;

  /**
   * Holds the longest run of characters without white space, yet spreads a small text over many
   * threads.
   */
  private static final int SMALL_SIZE = 2 * Tokenizer.MAX_RUN_LENGTH;

  private final List<TextFile> files;
  private final ProgressMeter meter;
  private final int size;
  private final boolean interactive;

  /** What was read past the last cut. */
  private final char[] rest;

  private int restLength;
  private String leadIn = "";
  private boolean midLine;
  private int file;
  private @Nullable Reader reader;
  private long bytesReported;
  private long chunks;

  public Chunker(Corpus corpus, Progress progress) {
    this(CorpusAccess.files(corpus), progress, DEFAULT_SIZE, false);
  }

  private Chunker(List<TextFile> files, Progress progress, int size, boolean interactive) {
    this.files = files;
    this.rest = new char[size];
    this.meter = new ProgressMeter(progress, "Reading", TextFile.totalStoredSize(files));
    this.size = size;
    this.interactive = interactive;
  }

  /** For work that is slow for each word: the chunks are small. */
  public static Chunker withSmallChunks(Corpus corpus, Progress progress) {
    return new Chunker(CorpusAccess.files(corpus), progress, SMALL_SIZE, false);
  }

  /**
   * For work that gains from large batches, yet may be interactive. The chunks grow with the text,
   * but whole lines never wait for more input, so the cuts depend on its timing.
   */
  public static Chunker interactive(Corpus corpus) {
    List<TextFile> files = CorpusAccess.files(corpus);
    long total = TextFile.totalStoredSize(files);
    long size = total < 0 ? LARGE_SIZE : Math.max(DEFAULT_SIZE, Math.min(LARGE_SIZE, total / 8));
    return new Chunker(files, Progress.SILENT, (int) size, true);
  }

  public List<TextFile> files() {
    return files;
  }

  /** How many of the threads would get any text. */
  public int usefulThreads(int threads) {
    long chunkCount = 0;
    for (TextFile each : files) {
      chunkCount += each.size() < 0 ? threads : 1 + each.size() / size;
    }
    return (int) Math.max(1, Math.min(threads, chunkCount));
  }

  /** Fills the chunk with the next piece, or returns false at the end. Every line gets its end. */
  public synchronized boolean next(Chunk chunk) {
    Workers.stopIfInterrupted();
    while (file < files.size()) {
      int from = file;
      String before = leadIn;
      int length = fillOrFail(chunk.buffer(size));
      if (length > 0) {
        chunk.set(length, from, chunks++, before);
        return true;
      }
    }
    return false;
  }

  private int fillOrFail(char[] text) {
    TextFile current = files.get(file);
    try {
      return fill(text, current);
    } catch (IOException e) {
      throw FileErrors.reading(current.name(), e);
    }
  }

  private int fill(char[] text, TextFile current) throws IOException {
    if (reader == null) {
      reader = current.open();
      bytesReported = 0;
    }
    int length = restLength;
    System.arraycopy(rest, 0, text, 0, length);
    while (true) {
      int wholeLines =
          interactive && length > 0 && !reader.ready() ? lastLineFeedEnd(text, length) : 0;
      if (wholeLines > 0) {
        midLine = false;
        leadIn = "";
        return keepRest(text, wholeLines, length);
      }
      int read = reader.read(text, length, size - length);
      if (read < 0) {
        report(current);
        return endFile(text, length);
      }
      length += read;
      if (length == size) {
        report(current);
        int cut = cut(text);
        if (cut > 0) {
          return keepRest(text, cut, length);
        }
        // No white space at all: this is one unknown word, however much of it is kept.
        length = Tokenizer.MAX_RUN_LENGTH + 1;
        text[length++] = text[size - 1];
      }
    }
  }

  private int keepRest(char[] text, int cut, int length) {
    restLength = length - cut;
    System.arraycopy(text, cut, rest, 0, restLength);
    return cut;
  }

  private static int lastLineFeedEnd(char[] text, int length) {
    int end = length;
    while (end > 0 && text[end - 1] != '\n') {
      end--;
    }
    return end;
  }

  private int endFile(char[] text, int length) {
    boolean lineOpen = length == 0 ? midLine : !Characters.isLineEnd(text[length - 1]);
    close();
    file++;
    restLength = 0;
    midLine = false;
    leadIn = "";
    text[length] = '\n';
    return lineOpen ? length + 1 : length;
  }

  /** Where to cut a full chunk, or 0. The last character waits, as it may be half of a CRLF. */
  private int cut(char[] text) {
    for (int at = size - 1; at > 0; at--) {
      if (text[at - 1] == '\n' || (text[at - 1] == '\r' && text[at] != '\n')) {
        midLine = false;
        leadIn = "";
        return at;
      }
    }
    for (int at = size - 1; at > 0; at--) {
      if (Characters.isSpace(text[at - 1])) {
        midLine = true;
        keepLeadIn(text, at);
        return at;
      }
    }
    return 0;
  }

  /** White space alone changes nothing in a sentence, so it leaves the earlier lead-in. */
  private void keepLeadIn(char[] text, int cut) {
    int end = cut;
    while (end > 0 && Characters.isSpace(text[end - 1])) {
      end--;
    }
    int start = Tokenizer.tailStart(CharBuffer.wrap(text), end, 1);
    if (start < end) {
      leadIn = new String(text, start, end - start);
    }
  }

  private void report(TextFile current) {
    long bytes = current.storedBytesRead();
    meter.add(bytes - bytesReported);
    bytesReported = bytes;
  }

  @Override
  public synchronized void close() {
    try {
      if (reader != null) {
        reader.close();
      }
    } catch (IOException e) {
      throw FileErrors.reading(files.get(file).name(), e);
    } finally {
      reader = null;
    }
  }
}
