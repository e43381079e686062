package dev.foreword.explore.internal.analysis;

import static dev.foreword.explore.internal.analysis.AnalysisBuilder.percent;
import static dev.foreword.explore.internal.analysis.AnalysisBuilder.rounded;
import static dev.foreword.explore.report.Analysis.ALL_FILES;

import dev.foreword.explore.internal.html.Prose;
import dev.foreword.explore.report.Topic;
import dev.foreword.explore.stats.CorpusStats;
import dev.foreword.explore.stats.LineLengths;
import dev.foreword.explore.stats.TextStats;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The statistics, the histograms of line length, and a sample against its source. */
final class SizeSection {
  private static final int MAX_BINS = 50;

  /** The bins span this share of the lines, and one more holds the long tail. */
  private static final double BINNED_SHARE = 0.995;

  private final AnalysisBuilder analysis;
  private final FileNames names;
  private final CorpusStats source;
  private final @Nullable CorpusStats sample;

  SizeSection(
      AnalysisBuilder analysis, FileNames names, CorpusStats source, @Nullable CorpusStats sample) {
    this.analysis = analysis;
    this.names = names;
    this.source = source;
    this.sample = sample;
  }

  void add() {
    for (int file = 0; file < source.files().size(); file++) {
      addRows(names.label(file), source.files().get(file), sampleOf(file));
    }
    TextStats total = source.total();
    TextStats sampleTotal = sample == null ? null : sample.total();
    addRows(ALL_FILES, total, sampleTotal);
    addHistogram(ALL_FILES, total, sampleTotal);
    for (int file : names.charted()) {
      addHistogram(names.label(file), source.files().get(file), sampleOf(file));
    }
    describeSize(total);
    if (sampleTotal != null) {
      describeSample(total, sampleTotal);
    }
  }

  private @Nullable TextStats sampleOf(int file) {
    return sample == null ? null : sample.files().get(file);
  }

  private void addRows(String label, TextStats all, @Nullable TextStats sampled) {
    analysis.add(
        Topic.STATISTICS,
        label,
        all.bytes(),
        all.lines(),
        all.words(),
        all.characters(),
        all.longestLine(),
        rounded(all.meanLine(), 2),
        rounded(all.sdLine(), 2));
    if (sampled != null) {
      analysis.add(
          Topic.SAMPLE,
          label,
          all.lines(),
          sampled.lines(),
          percent(sampled.lines(), all.lines()),
          wordsPerLine(all),
          wordsPerLine(sampled),
          rounded(all.meanLine(), 2),
          rounded(sampled.meanLine(), 2),
          rounded(all.sdLine(), 2),
          rounded(sampled.sdLine(), 2),
          rounded(all.lineLengths().distanceTo(sampled.lineLengths()), 4));
    }
  }

  private static BigDecimal wordsPerLine(TextStats stats) {
    return rounded((double) stats.words() / (double) Math.max(1, stats.lines()), 2);
  }

  private void addHistogram(String label, TextStats all, @Nullable TextStats sampled) {
    long span = all.lineLengths().quantile(BINNED_SHARE);
    long width = binWidth(span);
    for (long from = 0; from <= all.longestLine(); from += width) {
      long to = from > span ? Math.max(all.longestLine(), from + width - 1) : from + width - 1;
      long lines = between(all.lineLengths(), from, to);
      analysis.add(
          Topic.LINE_LENGTHS,
          label,
          from,
          to,
          lines,
          percent(lines, all.lines()),
          sampled == null
              ? ""
              : percent(between(sampled.lineLengths(), from, to), sampled.lines()));
      if (from > span) {
        break;
      }
    }
  }

  /** Each width divides nearly every larger one, so that the page can merge bins to compare. */
  private static long binWidth(long span) {
    for (long power = 1; ; power *= 10) {
      for (long step : new long[] {power, 5 * power / 2, 5 * power}) {
        if (span < step * MAX_BINS) {
          return step;
        }
      }
    }
  }

  private static long between(LineLengths lengths, long from, long to) {
    return lengths.shorterThan(to + 1) - lengths.shorterThan(from);
  }

  private void describeSize(TextStats total) {
    int files = source.files().size();
    analysis.addFinding(
        Topic.STATISTICS,
        "The corpus has %s on %s, in %s of %s%s."
            .formatted(
                Prose.count(total.words(), "word"),
                Prose.count(total.lines(), "line"),
                files == 1 ? "one file" : Prose.count(files, "file"),
                Prose.size(total.bytes()),
                files == 1 ? "" : " in all"));
    String lengths =
        "A line has %s characters on average, and the longest has %s."
            .formatted(Prose.decimal(total.meanLine(), 1), Prose.number(total.longestLine()));
    List<Integer> byMean =
        names.charted().stream().sorted(Comparator.comparingDouble(this::meanLine)).toList();
    if (!byMean.isEmpty()) {
      int least = byMean.get(0);
      int most = byMean.get(byMean.size() - 1);
      if (meanLine(most) - meanLine(least) >= 1) {
        lengths +=
            " The average runs from %s in %s to %s in %s."
                .formatted(
                    Prose.decimal(meanLine(least), 1),
                    names.label(least),
                    Prose.decimal(meanLine(most), 1),
                    names.label(most));
      }
    }
    analysis.addFinding(Topic.LINE_LENGTHS, lengths);
    if (source.files().stream().filter(file -> file.words() > 0).count() > FileNames.MAX_CHARTED) {
      analysis.addNote(
          Topic.LINE_LENGTHS,
          "Throughout this report, only the %s files with the most words have charts of their own."
              .formatted(FileNames.MAX_CHARTED));
    }
  }

  private double meanLine(int file) {
    return source.files().get(file).meanLine();
  }

  private void describeSample(TextStats all, TextStats sampled) {
    analysis.addFinding(
        Topic.SAMPLE,
        ("The findings below come from a random sample of %s (%s), with a mean length of %s"
                + " characters against the source's %s.")
            .formatted(
                Prose.count(sampled.lines(), "line"),
                Prose.share(sampled.lines(), all.lines()),
                Prose.decimal(sampled.meanLine(), 1),
                Prose.decimal(all.meanLine(), 1)));
  }
}
