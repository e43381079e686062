package dev.foreword.explore.internal.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.explore.internal.stats.TextStatsCollector;
import dev.foreword.explore.internal.stats.TextStreamer;
import dev.foreword.explore.stats.TextStats;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.OutputFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;

/** Writes one file of a sample, and measures it. */
public final class SampleFile implements TextStreamer.Sink {
  private final Path path;
  private final OutputFile file;
  private final Writer out;
  private final TextStatsCollector collector = new TextStatsCollector();

  public SampleFile(Path path, OutputFile file) {
    this.path = path;
    this.file = file;
    this.out = new BufferedWriter(new OutputStreamWriter(file.stream(), UTF_8));
  }

  @Override
  public void add(char[] text, int from, int to) {
    collector.add(text, from, to);
    try {
      out.write(text, from, to - from);
    } catch (IOException e) {
      throw FileErrors.writing(path, e);
    }
  }

  /** Gives the last line its end, so that samples can be joined. */
  public TextStats finish() {
    if (collector.isLineOpen()) {
      add(new char[] {'\n'}, 0, 1);
    }
    try {
      out.flush();
    } catch (IOException e) {
      throw FileErrors.writing(path, e);
    }
    file.finish();
    return collector.finish(path.toString());
  }
}
