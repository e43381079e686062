package dev.foreword.spark;

import dev.foreword.Progress;
import dev.foreword.internal.input.Chunker;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.train.NgramSettings;
import dev.foreword.internal.vocabulary.Segment;
import dev.foreword.internal.vocabulary.SegmentReader;
import dev.foreword.internal.vocabulary.SortedSpellings;
import dev.foreword.text.Corpus;
import java.io.Reader;
import java.io.Serializable;
import java.net.URI;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import scala.Tuple2;

/**
 * Text in partitions.
 *
 * @param name what a message calls it
 * @param files those that it is read from, as far as they are known
 * @param opener makes a corpus of one partition, on an executor
 */
record ClusterText<T>(String name, List<Path> files, JavaRDD<T> partitions, Opener<T> opener) {
  interface Opener<T> extends Serializable {
    Corpus open(Iterator<T> partition);
  }

  /** A segment is shipped whole, so it must be small beside a task's memory. */
  private static final int BUDGET_BYTES_FOR_EACH_TOKEN = 64;

  private static final long MAX_TOKENS = 16_000_000;

  /** Each row is a line, or several. A null is none. */
  static ClusterText<String> of(Dataset<String> lines) {
    return new ClusterText<>(
        "the dataset",
        Stream.of(lines.inputFiles()).map(file -> new Path(URI.create(file))).toList(),
        lines.javaRDD(),
        rows ->
            CorpusAccess.ofFiles(List.of(TextFile.of("the dataset", () -> new RowReader(rows)))));
  }

  /** For each segment of the text, the pages of its spellings and those of its tokens. */
  JavaPairRDD<byte[][], byte[][]> tokenize(NgramSettings settings, TaskBudget budget) {
    Opener<T> own = opener;
    return partitions.mapPartitionsToPair(rows -> segments(own.open(rows), settings, budget));
  }

  private static Iterator<Tuple2<byte[][], byte[][]>> segments(
      Corpus corpus, NgramSettings settings, TaskBudget budget) {
    Workspace workspace = budget.open();
    Chunker chunker = new Chunker(corpus, Progress.SILENT);
    TaskBudget.atEndOfTask(chunker::close);
    SegmentReader<?> reader = SegmentReader.forModel(settings.text(), settings.marksSentences());
    long maxTokens = Math.min(MAX_TOKENS, budget.bytes() / BUDGET_BYTES_FOR_EACH_TOKEN);
    return new FlatMapIterator<>(
        () ->
            Optional.ofNullable(reader.next(chunker, maxTokens, budget.bufferBytes(0), workspace))
                .map(segment -> List.of(export(segment, workspace)).iterator()));
  }

  private static Tuple2<byte[][], byte[][]> export(Segment segment, Workspace workspace) {
    try (SortedSpellings spellings = segment.spellings();
        Pages text = segment.takeText(workspace)) {
      return new Tuple2<>(spellings.pages().export(), text.export());
    }
  }

  private static final class RowReader extends Reader {
    private final Iterator<String> rows;
    private String row = "";

    /** One past the row's end is its line feed. */
    private int at = 1;

    RowReader(Iterator<String> rows) {
      this.rows = rows;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
      if (at > row.length()) {
        if (!rows.hasNext()) {
          return -1;
        }
        row = Objects.requireNonNullElse(rows.next(), "");
        at = 0;
      }
      int count = Math.min(length, row.length() - at);
      row.getChars(at, at + count, buffer, offset);
      if (count < length) {
        buffer[offset + count++] = '\n';
      }
      at += count;
      return count;
    }

    @Override
    public void close() {}
  }
}
