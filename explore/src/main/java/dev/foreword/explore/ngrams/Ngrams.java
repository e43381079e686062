package dev.foreword.explore.ngrams;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.count.NgramCounts;
import dev.foreword.count.NgramVisitor;
import dev.foreword.count.Tally;
import dev.foreword.explore.clean.CleanCorpus;
import dev.foreword.explore.clean.Cleaning;
import dev.foreword.io.OutputGroup;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextFile;
import dev.foreword.work.Meter;
import dev.foreword.work.Workers;
import java.util.List;
import java.util.stream.Stream;

/**
 * Counts the n-grams of one length. None crosses the end of a sentence, or the gap that a removed
 * token leaves. It is immutable: each setting returns a new one.
 *
 * <pre>{@code
 * try (NgramTable table = Ngrams.of(2).top(100).count(corpus)) {
 *   for (Ngram ngram : table) { ... }
 * }
 * }</pre>
 */
public final class Ngrams {
  /** The longest n-gram. */
  public static final int MAX_LENGTH = 5;

  private final int n;
  private final long top;
  private final Cleaning cleaning;
  private final int threads;
  private final Progress progress;

  private Ngrams(int n, long top, Cleaning cleaning, int threads, Progress progress) {
    this.n = n;
    this.top = top;
    this.cleaning = cleaning;
    this.threads = threads;
    this.progress = progress;
  }

  /** The top 25 n-grams of {@code n} words of English, with the usual cleaning, on all cores. */
  public static Ngrams of(int n) {
    if (n < 1 || n > MAX_LENGTH) {
      throw new ForewordException(
          "An n-gram has from 1 to " + MAX_LENGTH + " words, not " + n + ".");
    }
    int cores = Runtime.getRuntime().availableProcessors();
    return new Ngrams(n, 25, Cleaning.of("en"), cores, Progress.SILENT);
  }

  /** How many rows a table has at most, or 0 for all. */
  public Ngrams top(long rows) {
    if (rows < 0) {
      throw new ForewordException("The number of rows must be 0 or more, not " + rows + ".");
    }
    return new Ngrams(n, rows == 0 ? Ranking.ALL : rows, cleaning, threads, progress);
  }

  public Ngrams cleaning(Cleaning cleaning) {
    return new Ngrams(n, top, cleaning, threads, progress);
  }

  public Ngrams threads(int threads) {
    return new Ngrams(n, top, cleaning, Workers.checkThreads(threads), progress);
  }

  public Ngrams progress(Progress progress) {
    return new Ngrams(n, top, cleaning, threads, progress);
  }

  /**
   * Makes the frequency table, for the caller to close.
   *
   * @throws ForewordException if the text cannot be read, or has no words
   */
  public NgramTable count(Corpus corpus) {
    return rank(read(corpus.files()), top);
  }

  /**
   * Makes the document-term matrix, whatever {@link #top} is, and saves it if the settings say so.
   *
   * @throws ForewordException if the text cannot be read or has no words, or if a file cannot be
   *     written
   */
  public MatrixSummary matrix(Corpus corpus, Matrix settings) {
    List<TextFile> files = corpus.writingTo(settings.outputs()).files();
    try (OutputGroup outputs = new OutputGroup()) {
      MatrixMarket saved = new MatrixMarket(settings, outputs);
      CleanCorpus text = read(files);
      try (NgramTable terms = rank(text, Ranking.ALL)) {
        DocumentTerms matrix =
            new DocumentTerms(text.text(), n, terms.ranking(), settings.documents(), files.size());
        saved.write(matrix, files.stream().map(TextFile::name).toList());
        outputs.commit();
        return new MatrixSummary(matrix.shape(1), matrix.shape(settings.sparse()), text.counts());
      }
    }
  }

  private CleanCorpus read(List<TextFile> files) {
    return CleanCorpus.read(files, CleanCorpus.describe(files), cleaning, null, threads, progress);
  }

  private NgramTable rank(CleanCorpus text, long limit) {
    Ranking ranking = new Ranking(n, limit, text.text().terms());
    try {
      List<NgramVisitor> visitors = Stream.generate(ranking::newVisitor).limit(threads).toList();
      Meter meter = new Meter(progress, "Counting", text.counts().kept());
      Tally tally = NgramCounts.visit(text.text(), n, visitors, meter);
      ranking.finish();
      return new NgramTable(ranking, tally.ngrams(n), text.counts());
    } catch (RuntimeException e) {
      ranking.close();
      throw e;
    }
  }
}
