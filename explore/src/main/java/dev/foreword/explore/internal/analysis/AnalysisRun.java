package dev.foreword.explore.internal.analysis;

import static java.util.Objects.requireNonNull;

import dev.foreword.Progress;
import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.Step;
import dev.foreword.explore.internal.clean.CleanedCorpus;
import dev.foreword.explore.internal.clean.StopWordVariants;
import dev.foreword.explore.internal.ngrams.DocumentTermMatrix;
import dev.foreword.explore.internal.ngrams.MatrixMarketWriter;
import dev.foreword.explore.internal.ngrams.RankedNgrams;
import dev.foreword.explore.internal.sample.LineSelection;
import dev.foreword.explore.internal.stats.MeasuredFile;
import dev.foreword.explore.ngrams.Matrix;
import dev.foreword.explore.report.Topic;
import dev.foreword.explore.stats.CorpusStats;
import dev.foreword.internal.count.NgramCounts;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of the whole analysis, which reads each file once. */
public final class AnalysisRun {
  /**
   * What to analyse, and how.
   *
   * @param rate the share of the lines to sample, or 1 for all
   * @param dictionary null to skip the dictionary check
   */
  public record Options(
      Cleaning cleaning,
      double rate,
      long seed,
      @Nullable KnownWords dictionary,
      Matrix matrix,
      int threads,
      Progress progress) {}

  /** For each term: its place on the coverage curve, and its uses and its score in one file. */
  private static final int SECTION_BYTES = 32;

  private final Options options;
  private final List<TextFile> files;
  private final Workspace workspace;
  private final AnalysisBuilder analysis;
  private final SurfaceForms surfaceForms;
  private final List<MeasuredFile> sources;

  /** The sources themselves, or their samples. */
  private final List<MeasuredFile> analysed;

  public AnalysisRun(Options options, List<TextFile> files, Workspace workspace) {
    this.workspace = workspace;
    this.options = options;
    this.files = files;
    this.analysis = new AnalysisBuilder(options.cleaning.takes(Step.STOP_WORDS));
    this.surfaceForms = new SurfaceForms(options.cleaning, workspace);
    this.sources = files.stream().map(MeasuredFile::new).toList();
    this.analysed =
        isSampled() ? IntStream.range(0, files.size()).mapToObj(this::sampleOf).toList() : sources;
  }

  private boolean isSampled() {
    return options.rate < 1;
  }

  private MeasuredFile sampleOf(int file) {
    return new MeasuredFile(
        LineSelection.sample(sources.get(file).text(), file, options.rate, options.seed));
  }

  public AnalysisBuilder run(MatrixMarketWriter saved) {
    CleanedCorpus clean = read();
    FileNames names = FileNames.of(files, stats(analysed));
    new SizeSection(analysis, names, stats(sources), isSampled() ? stats(analysed) : null).add();
    CleaningSection.add(analysis, options.cleaning, clean.counts());
    StopWordVariants variants = requireNonNull(clean.stopWords());
    // Only the n-grams can use many threads, so the other parts run beside them.
    List<Runnable> parts =
        List.of(
            () -> addNgrams(clean.text(), variants, names),
            () -> WordClouds.add(analysis, variants, options.cleaning.text().language()),
            () -> ForeignWords.add(analysis, surfaceForms, clean.text(), options.dictionary),
            () -> addWords(clean.text(), saved));
    Workers.forEach(options.threads, parts.size(), () -> parts, (all, part) -> all.get(part).run());
    return analysis;
  }

  private static CorpusStats stats(List<MeasuredFile> measured) {
    return new CorpusStats(measured.stream().map(MeasuredFile::stats).toList());
  }

  private CleanedCorpus read() {
    Cleaning cleaning = options.cleaning;
    return CleanedCorpus.read(
        analysed.stream().map(MeasuredFile::text).toList(),
        (isSampled() ? "the sample of " : "") + TextFile.describe(files),
        cleaning,
        surfaceForms::add,
        this::requiredBytes,
        workspace,
        options.threads,
        options.progress);
  }

  private long requiredBytes(long terms, long textBytes, long tokens) {
    return RankedNgrams.bytes(workspace)
        + DocumentTermMatrix.bytes(1, terms)
        + terms * SECTION_BYTES;
  }

  private void addWords(TokenizedCorpus text, MatrixMarketWriter saved) {
    try (RankedNgrams words = new RankedNgrams(1, RankedNgrams.ALL, text, 1)) {
      NgramCounts.visitWords(text, words.newVisitor());
      words.finish();
      new VocabularySection(analysis, words).add(text);
      DocumentTermMatrix matrix =
          new DocumentTermMatrix(text, words, options.matrix.documents(), files.size());
      MatrixSection.add(analysis, matrix, options.matrix);
      saved.write(matrix, files.stream().map(TextFile::name).toList());
    }
  }

  /** Counts with and without stop words. {@code text} is the variant that other sections use. */
  private void addNgrams(TokenizedCorpus text, StopWordVariants variants, FileNames names) {
    boolean keeps = text.equals(variants.with());
    TokenizedCorpus other = keeps ? variants.without() : variants.with();
    long words = NgramSection.words(text);
    long otherWords = variants.terms().isEmpty() ? 0 : NgramSection.words(other);
    int passes = files.size() == 1 ? 1 : 2;
    ProgressMeter meter =
        new ProgressMeter(options.progress, "Counting", passes * (words + otherWords));
    addAsCleaned(topNgrams(keeps), text, variants, names, meter);
    if (otherWords > 0) {
      NgramSection ngrams =
          new NgramSection(analysis, topNgrams(!keeps), other, null, countingThreads(), meter);
      names.charted().forEach(place -> ngrams.addFile(names.label(place), other.file(place)));
    }
  }

  private static Topic topNgrams(boolean withStopWords) {
    return withStopWords ? Topic.TOP_NGRAMS_WITH_STOP_WORDS : Topic.TOP_NGRAMS_WITHOUT_STOP_WORDS;
  }

  private int countingThreads() {
    return workspace.allocateThreads(options.threads, 0).threads();
  }

  private void addAsCleaned(
      Topic topic,
      TokenizedCorpus text,
      StopWordVariants stopWords,
      FileNames names,
      ProgressMeter meter) {
    Collocations collocations = new Collocations(text, NgramSection.words(text));
    NgramSection ngrams =
        new NgramSection(analysis, topic, text, collocations, countingThreads(), meter);
    ngrams.addFindings();
    collocations.add(analysis);
    DistinctiveWords distinctive =
        new DistinctiveWords(analysis, text, stopWords.terms()::contains);
    for (int place : names.charted()) {
      TokenizedCorpus file = text.file(place);
      ngrams.addFile(names.label(place), file);
      distinctive.addFile(names.label(place), file);
    }
    distinctive.addFinding(files.size());
  }
}
