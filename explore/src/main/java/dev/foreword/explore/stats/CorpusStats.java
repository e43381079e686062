package dev.foreword.explore.stats;

import dev.foreword.Progress;
import dev.foreword.explore.internal.stats.MeasuredFile;
import dev.foreword.explore.internal.stats.TextStreamer;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.text.Corpus;
import java.util.List;

/**
 * The statistics of each file of a corpus, and of all together.
 *
 * <pre>{@code
 * long words = CorpusStats.of(Corpus.of(Path.of("texts"))).total().words();
 * }</pre>
 */
public record CorpusStats(List<TextStats> files) {
  /** Copies the list. */
  public CorpusStats {
    files = List.copyOf(files);
  }

  /**
   * Reads the corpus once, on all cores.
   *
   * @throws dev.foreword.ForewordException if it cannot be read
   */
  public static CorpusStats of(Corpus corpus) {
    return of(corpus, Runtime.getRuntime().availableProcessors(), Progress.SILENT);
  }

  /** The same, reading at most {@code threads} files at a time. */
  public static CorpusStats of(Corpus corpus, int threads, Progress progress) {
    List<TextFile> files = CorpusAccess.files(corpus);
    List<MeasuredFile> measured = files.stream().map(MeasuredFile::new).toList();
    ProgressMeter meter = new ProgressMeter(progress, "Reading", TextFile.totalStoredSize(files));
    Workers.forEach(
        Workers.checkThreads(threads),
        files.size(),
        TextStreamer::new,
        (streamer, file) ->
            streamer.stream(measured.get(file).text(), meter, (text, from, to) -> {}));
    return new CorpusStats(measured.stream().map(MeasuredFile::stats).toList());
  }

  public TextStats total() {
    return new TextStats(
        "total",
        files.stream().mapToLong(TextStats::bytes).sum(),
        files.stream().mapToLong(TextStats::words).sum(),
        LineLengths.sum(files.stream().map(TextStats::lineLengths).toList()));
  }
}
