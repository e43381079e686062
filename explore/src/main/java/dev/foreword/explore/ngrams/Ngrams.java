package dev.foreword.explore.ngrams;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.internal.clean.CleanedCorpus;
import dev.foreword.explore.internal.ngrams.DocumentTermMatrix;
import dev.foreword.explore.internal.ngrams.MatrixMarketWriter;
import dev.foreword.explore.internal.ngrams.RankedNgrams;
import dev.foreword.internal.count.CountOfCounts;
import dev.foreword.internal.count.NgramCounts;
import dev.foreword.internal.count.NgramVisitor;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.OutputGroup;
import dev.foreword.internal.io.ScratchFile;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.spill.MemoryBudget;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import dev.foreword.text.Corpus;
import java.nio.file.Path;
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
  private final MemoryBudget budget;
  private final Progress progress;

  private Ngrams(
      int n, long top, Cleaning cleaning, int threads, MemoryBudget budget, Progress progress) {
    this.budget = budget;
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
    return new Ngrams(n, 25, Cleaning.of("en"), cores, MemoryBudget.WHOLE_HEAP, Progress.SILENT);
  }

  /** How many rows a table has at most, or 0 for all. */
  public Ngrams top(long rows) {
    if (rows < 0) {
      throw new ForewordException("The number of rows must be 0 or more, not " + rows + ".");
    }
    return new Ngrams(n, rows == 0 ? RankedNgrams.ALL : rows, cleaning, threads, budget, progress);
  }

  public Ngrams cleaning(Cleaning cleaning) {
    return new Ngrams(n, top, cleaning, threads, budget, progress);
  }

  public Ngrams threads(int threads) {
    return new Ngrams(n, top, cleaning, Workers.checkThreads(threads), budget, progress);
  }

  /**
   * The most memory for working data, by default all of Java's heap. The rest goes to {@linkplain
   * #tempDir disk}. Counting fails, naming a budget that would do, if this one is too small.
   */
  public Ngrams memory(long bytes) {
    return new Ngrams(n, top, cleaning, threads, budget.withBytes(bytes), progress);
  }

  /** The folder for work that does not fit in memory, by default Java's temporary folder. */
  public Ngrams tempDir(Path folder) {
    return new Ngrams(n, top, cleaning, threads, budget.withFolder(folder), progress);
  }

  public Ngrams progress(Progress progress) {
    return new Ngrams(n, top, cleaning, threads, budget, progress);
  }

  /**
   * Makes the frequency table, for the caller to close.
   *
   * @throws ForewordException if the text cannot be read, or has no words
   */
  public NgramTable count(Corpus corpus) {
    List<TextFile> files = CorpusAccess.files(corpus);
    Workspace workspace = open(files);
    return workspace.run(
        () -> {
          CleanedCorpus text = read(files, workspace);
          NgramTable table = rank(text, top);
          text.text().close();
          return table;
        });
  }

  /**
   * Makes the document-term matrix, whatever {@link #top} is, and saves it if the settings say so.
   *
   * @throws ForewordException if the text cannot be read or has no words, or if a file cannot be
   *     written
   */
  public MatrixSummary matrix(Corpus corpus, Matrix settings) {
    List<TextFile> files = CorpusAccess.files(CorpusAccess.writingTo(corpus, settings.outputs()));
    try (OutputGroup outputs = new OutputGroup(() -> TextFile.readAccess(files));
        Workspace workspace = open(files)) {
      MatrixMarketWriter saved = new MatrixMarketWriter(settings, outputs);
      MatrixSummary summary = workspace.run(() -> matrix(files, settings, saved, workspace));
      outputs.commit();
      return summary;
    }
  }

  private MatrixSummary matrix(
      List<TextFile> files, Matrix settings, MatrixMarketWriter saved, Workspace workspace) {
    CleanedCorpus text = read(files, workspace);
    RankedNgrams terms = rank(text, RankedNgrams.ALL).ranking();
    text.text().reserve(DocumentTermMatrix.bytes(n, terms.size()));
    DocumentTermMatrix matrix =
        new DocumentTermMatrix(text.text(), terms, settings.documents(), files.size());
    saved.write(matrix, files.stream().map(TextFile::name).toList());
    return new MatrixSummary(matrix.shape(1), matrix.shape(settings.sparse()), text.counts());
  }

  private Workspace open(List<TextFile> files) {
    return budget.open(
        () -> TextFile.likelySize(files),
        () -> TextFile.unpackingBytes(files),
        ScratchFile.defaultFolder());
  }

  private CleanedCorpus read(List<TextFile> files, Workspace workspace) {
    TokenizedCorpus.MemoryRequirement requirement =
        (terms, textBytes, tokens) -> RankedNgrams.bytes(workspace);
    return CleanedCorpus.read(
        files, TextFile.describe(files), cleaning, null, requirement, workspace, threads, progress);
  }

  private NgramTable rank(CleanedCorpus text, long limit) {
    Workspace workspace = text.text().workspace();
    int counters = workspace.allocateThreads(threads, 0).threads();
    RankedNgrams ranking = new RankedNgrams(n, limit, text.text(), counters);
    List<NgramVisitor> visitors = Stream.generate(ranking::newVisitor).limit(counters).toList();
    ProgressMeter meter = new ProgressMeter(progress, "Counting", text.counts().kept());
    CountOfCounts countOfCounts = NgramCounts.visit(text.text(), n, visitors, meter);
    ranking.finish();
    return new NgramTable(ranking, countOfCounts.ngrams(n), text.counts(), workspace);
  }
}
