package dev.foreword.explore.internal.stats;

import static java.util.Objects.requireNonNull;

import dev.foreword.explore.stats.TextStats;
import dev.foreword.internal.input.TextFile;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Measures a file while some other job reads it, so that a pipe need be read once. */
public final class MeasuredFile {
  private final TextFile source;
  private final TextFile text;
  private volatile @Nullable TextStats stats;

  public MeasuredFile(TextFile source) {
    this.source = source;
    this.text = source.through(MeasuringReader::new);
  }

  /** The file to read in place of the source. */
  public TextFile text() {
    return text;
  }

  /** Known once {@link #text} has been read to its end. */
  public TextStats stats() {
    return requireNonNull(stats);
  }

  private final class MeasuringReader extends Reader {
    private final Reader in;
    private final TextStatsCollector collector = new TextStatsCollector();

    MeasuringReader(Reader in) {
      this.in = in;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int read = in.read(buffer, offset, length);
      if (read >= 0) {
        collector.add(buffer, offset, offset + read);
      } else {
        TextStats seen = collector.finish(source.name());
        long bytes = TextFile.bytesUsedBy(in).orElse(seen.bytes());
        stats = new TextStats(seen.name(), bytes, seen.words(), seen.lineLengths());
      }
      return read;
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
