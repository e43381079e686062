package dev.foreword.explore.internal.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.explore.internal.stats.MeasuredFile;
import dev.foreword.explore.internal.stats.TextStreamer;
import dev.foreword.explore.stats.TextStats;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.ScratchFile;
import dev.foreword.internal.parallel.ProgressMeter;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/**
 * A file that has been read once, to count its lines, and can be read again.
 *
 * @param copy what a pipe held, for as long as this is open
 */
public record CountedFile(TextStats stats, TextFile text, @Nullable FileChannel copy)
    implements AutoCloseable {

  public static CountedFile of(TextFile file, TextStreamer streamer, ProgressMeter meter)
      throws IOException {
    MeasuredFile source = new MeasuredFile(file);
    if (file.storedSize() >= 0) {
      streamer.stream(source.text(), meter, (text, from, to) -> {});
      return new CountedFile(source.stats(), file, null);
    }
    FileChannel copy = ScratchFile.open();
    try {
      Writer out = Channels.newWriter(copy, UTF_8);
      streamer.stream(source.text(), meter, (text, from, to) -> write(out, text, from, to));
      out.flush();
      copy.position(0);
      return new CountedFile(
          source.stats(), file.readFrom(() -> Channels.newReader(copy, UTF_8)), copy);
    } catch (IOException | RuntimeException e) {
      copy.close();
      throw e;
    }
  }

  private static void write(Writer out, char[] text, int from, int to) {
    try {
      out.write(text, from, to - from);
    } catch (IOException e) {
      throw ScratchFile.failure(e);
    }
  }

  @Override
  public void close() throws IOException {
    if (copy != null) {
      copy.close();
    }
  }
}
