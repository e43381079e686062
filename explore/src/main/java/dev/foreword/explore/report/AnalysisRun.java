package dev.foreword.explore.report;

import static java.util.Objects.requireNonNull;

import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.Step;
import dev.foreword.explore.internal.clean.CleanedCorpus;
import dev.foreword.explore.internal.clean.StopWordVariants;
import dev.foreword.explore.internal.ngrams.DocumentTermMatrix;
import dev.foreword.explore.internal.ngrams.MatrixMarketWriter;
import dev.foreword.explore.internal.ngrams.RankedNgrams;
import dev.foreword.explore.internal.stats.MeasuredFile;
import dev.foreword.explore.sample.Sampler;
import dev.foreword.explore.stats.CorpusStats;
import dev.foreword.internal.count.NgramCounts;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of the whole analysis, which reads each file once. */
final class AnalysisRun {
  /** For each term: its place on the coverage curve, and its uses and its score in one file. */
  private static final int SECTION_BYTES = 32;

  private final Explorer.Settings settings;
  private final List<TextFile> files;
  private final Workspace workspace;
  private final Analysis analysis;
  private final WrittenWords written;
  private final List<MeasuredFile> sources;

  /** The sources themselves, or their samples. */
  private final List<MeasuredFile> studied;

  AnalysisRun(Explorer.Settings settings, List<TextFile> files, Workspace workspace) {
    this.workspace = workspace;
    this.settings = settings;
    this.files = files;
    this.analysis = new Analysis(settings.cleaning.takes(Step.STOP_WORDS));
    this.written = new WrittenWords(settings.cleaning, workspace);
    this.sources = files.stream().map(MeasuredFile::new).toList();
    this.studied =
        isSampled() ? IntStream.range(0, files.size()).mapToObj(this::sampleOf).toList() : sources;
  }

  private boolean isSampled() {
    return settings.rate < 1;
  }

  private MeasuredFile sampleOf(int file) {
    return new MeasuredFile(
        Sampler.linesOf(sources.get(file).text(), file, settings.rate, settings.seed));
  }

  Analysis run(MatrixMarketWriter saved) {
    Dictionary dictionary = dictionary();
    CleanedCorpus clean = read();
    FileNames names = FileNames.of(files, stats(studied));
    new SizeSection(analysis, names, stats(sources), isSampled() ? stats(studied) : null).add();
    CleaningSection.add(analysis, settings.cleaning, clean.counts());
    StopWordVariants bothWays = requireNonNull(clean.stopWords());
    // Only the n-grams can use many threads, so the other parts run beside them.
    List<Runnable> parts =
        List.of(
            () -> addNgrams(clean.text(), bothWays, names),
            () -> Clouds.add(analysis, bothWays, settings.cleaning.text().language()),
            () -> ForeignWords.add(analysis, written, clean.text(), dictionary),
            () -> addWords(clean.text(), saved));
    Workers.forEach(
        settings.threads, parts.size(), () -> parts, (all, part) -> all.get(part).run());
    return analysis;
  }

  private static CorpusStats stats(List<MeasuredFile> measured) {
    return new CorpusStats(measured.stream().map(MeasuredFile::stats).toList());
  }

  private CleanedCorpus read() {
    Cleaning cleaning = settings.cleaning;
    return CleanedCorpus.read(
        studied.stream().map(MeasuredFile::text).toList(),
        (isSampled() ? "the sample of " : "") + TextFile.describe(files),
        cleaning,
        written::add,
        this::needs,
        workspace,
        settings.threads,
        settings.progress);
  }

  private long needs(long terms, long textBytes, long tokens) {
    return RankedNgrams.bytes(workspace)
        + DocumentTermMatrix.bytes(1, terms)
        + terms * SECTION_BYTES;
  }

  private @Nullable Dictionary dictionary() {
    String language = Locale.forLanguageTag(settings.cleaning.text().language()).getLanguage();
    boolean builtIn = settings.dictionary == null && language.equals("en");
    return builtIn ? Dictionary.builtIn() : settings.dictionary;
  }

  private void addWords(TokenizedCorpus text, MatrixMarketWriter saved) {
    try (RankedNgrams words = new RankedNgrams(1, RankedNgrams.ALL, text, 1)) {
      NgramCounts.visitWords(text, words.newVisitor());
      words.finish();
      new VocabularySection(analysis, words).add(text);
      DocumentTermMatrix matrix =
          new DocumentTermMatrix(text, words, settings.matrix.documents(), files.size());
      MatrixSection.add(analysis, matrix, settings.matrix);
      saved.write(matrix, files.stream().map(TextFile::name).toList());
    }
  }

  /** {@code text} is one of the two ways, and the one that the other sections describe. */
  private void addNgrams(TokenizedCorpus text, StopWordVariants bothWays, FileNames names) {
    boolean keeps = text.equals(bothWays.with());
    TokenizedCorpus other = keeps ? bothWays.without() : bothWays.with();
    long words = NgramSection.words(text);
    long otherWords = bothWays.terms().isEmpty() ? 0 : NgramSection.words(other);
    int passes = files.size() == 1 ? 1 : 2;
    ProgressMeter meter =
        new ProgressMeter(settings.progress, "Counting", passes * (words + otherWords));
    addAsCleaned(topNgrams(keeps), text, bothWays, names, meter);
    if (otherWords > 0) {
      NgramSection ngrams =
          new NgramSection(analysis, topNgrams(!keeps), other, null, counters(), meter);
      names.charted().forEach(place -> ngrams.addFile(names.label(place), other.file(place)));
    }
  }

  private static Topic topNgrams(boolean withStopWords) {
    return withStopWords ? Topic.TOP_NGRAMS_WITH_STOP_WORDS : Topic.TOP_NGRAMS_WITHOUT_STOP_WORDS;
  }

  private int counters() {
    return workspace.allocateThreads(settings.threads, 0).threads();
  }

  private void addAsCleaned(
      Topic topic,
      TokenizedCorpus text,
      StopWordVariants stopWords,
      FileNames names,
      ProgressMeter meter) {
    Collocations collocations = new Collocations(text, NgramSection.words(text));
    NgramSection ngrams = new NgramSection(analysis, topic, text, collocations, counters(), meter);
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
