package dev.foreword.explore.report;

import dev.foreword.Progress;
import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.internal.analysis.AnalysisRun;
import dev.foreword.explore.internal.html.ReportPage;
import dev.foreword.explore.internal.ngrams.MatrixMarketWriter;
import dev.foreword.explore.internal.sample.LineSelection;
import dev.foreword.explore.ngrams.Matrix;
import dev.foreword.explore.sample.Sampler;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.OutputGroup;
import dev.foreword.internal.io.ScratchFile;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.spill.MemoryBudget;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Language;
import dev.foreword.text.Corpus;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Analyses a corpus, and writes the report. An explorer is immutable: each setting returns a new
 * one.
 *
 * <pre>{@code
 * Analysis analysis = Explorer.create().write(Corpus.of(Path.of("texts")), Path.of("report.html"));
 * }</pre>
 *
 * <p>The same text and settings give the same bytes, for any number of threads and any memory
 * budget.
 */
public final class Explorer {
  private static final ReportPage PAGE =
      new ReportPage(
          "Corpus report",
          "corpus.html",
          List.of(
              "cloud",
              "stop-words",
              "comparison",
              "histogram",
              "source-sections",
              "word-sections",
              "phrase-sections",
              "report"));

  private final Settings settings;

  private Explorer(Settings settings) {
    this.settings = settings;
  }

  /** An explorer of all of an English text, with the default cleaning, on all cores. */
  public static Explorer create() {
    return new Explorer(new Settings());
  }

  public Explorer cleaning(Cleaning cleaning) {
    return with(next -> next.cleaning = cleaning);
  }

  /** Studies only the lines that a {@link Sampler} with this rate and seed would save. */
  public Explorer sample(double rate, long seed) {
    double checked = LineSelection.checkRate(rate);
    return with(
        next -> {
          next.rate = checked;
          next.seed = seed;
        });
  }

  /** Without one, English text is checked against the built-in vocabulary, and other text not. */
  public Explorer dictionary(Dictionary dictionary) {
    return with(next -> next.dictionary = dictionary);
  }

  /** The document-term matrix of words to describe, and perhaps to save. */
  public Explorer matrix(Matrix matrix) {
    return with(next -> next.matrix = matrix);
  }

  /** The command or code that makes the report, which ends with it. */
  public Explorer command(String command) {
    return with(next -> next.command = command);
  }

  public Explorer threads(int threads) {
    return with(next -> next.threads = Workers.checkThreads(threads));
  }

  /**
   * The most memory for working data, by default all of Java's heap. The rest goes to {@linkplain
   * #tempDir disk}. The analysis fails, naming a budget that would do, if this one is too small.
   */
  public Explorer memory(long bytes) {
    return with(next -> next.budget = next.budget.withBytes(bytes));
  }

  /** The folder for work that does not fit in memory, by default Java's temporary folder. */
  public Explorer tempDir(Path folder) {
    return with(next -> next.budget = next.budget.withFolder(folder));
  }

  public Explorer progress(Progress progress) {
    return with(next -> next.progress = progress);
  }

  /**
   * Reads the corpus once, and analyses it.
   *
   * @throws dev.foreword.ForewordException if the text cannot be read, or has no words
   */
  public Analysis analyse(Corpus corpus) {
    List<TextFile> files =
        CorpusAccess.files(CorpusAccess.writingTo(corpus, settings.matrix.outputs()));
    try (OutputGroup outputs = new OutputGroup(() -> TextFile.readAccess(files));
        Workspace workspace =
            settings.budget.open(
                () -> TextFile.likelySize(files),
                () -> TextFile.unpackingBytes(files),
                ScratchFile.defaultFolder())) {
      MatrixMarketWriter saved = new MatrixMarketWriter(settings.matrix, outputs);
      Analysis analysis =
          new Analysis(
              workspace.run(() -> new AnalysisRun(options(), files, workspace).run(saved)));
      outputs.commit();
      return analysis;
    }
  }

  /**
   * Analyses the corpus, and writes the report in one step. It replaces only an earlier report.
   *
   * @throws dev.foreword.ForewordException also if the report cannot be written, before any work
   */
  public Analysis write(Corpus corpus, Path report) {
    Corpus input = CorpusAccess.writingTo(corpus, report);
    return PAGE.save(
        report,
        () -> CorpusAccess.readAccess(input),
        settings.command,
        () -> analyse(input),
        Analysis::content);
  }

  private AnalysisRun.Options options() {
    String language = settings.cleaning.text().language();
    Dictionary dictionary = settings.dictionary;
    if (dictionary == null && Locale.forLanguageTag(language).getLanguage().equals("en")) {
      dictionary = Dictionary.builtIn();
    }
    return new AnalysisRun.Options(
        settings.cleaning,
        settings.rate,
        settings.seed,
        dictionary == null ? null : dictionary.forLanguage(Language.of(language)),
        settings.matrix,
        settings.threads,
        settings.progress);
  }

  private Explorer with(Consumer<Settings> change) {
    Settings next = settings.copy();
    change.accept(next);
    return new Explorer(next);
  }

  /** Never changed once an explorer holds it. */
  private static final class Settings {
    Cleaning cleaning = Cleaning.of("en");
    double rate = 1;
    long seed = Sampler.DEFAULT_SEED;
    @Nullable Dictionary dictionary;
    Matrix matrix = Matrix.of(Matrix.Documents.LINES);
    String command = "dev.foreword.explore.report.Explorer, called from a program";
    int threads = Runtime.getRuntime().availableProcessors();
    MemoryBudget budget = MemoryBudget.WHOLE_HEAP;
    Progress progress = Progress.SILENT;

    private Settings copy() {
      Settings copy = new Settings();
      copy.cleaning = cleaning;
      copy.rate = rate;
      copy.seed = seed;
      copy.dictionary = dictionary;
      copy.matrix = matrix;
      copy.command = command;
      copy.threads = threads;
      copy.budget = budget;
      copy.progress = progress;
      return copy;
    }
  }
}
