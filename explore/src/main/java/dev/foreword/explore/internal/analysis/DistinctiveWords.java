package dev.foreword.explore.internal.analysis;

import static dev.foreword.explore.internal.analysis.AnalysisBuilder.rounded;

import dev.foreword.explore.internal.html.Prose;
import dev.foreword.explore.internal.ngrams.LineDispersion;
import dev.foreword.explore.internal.ngrams.RankedNgrams;
import dev.foreword.explore.report.Topic;
import dev.foreword.internal.count.NgramCounts;
import dev.foreword.internal.count.NgramVisitor;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * The words that one file uses more than the others do, by the log-likelihood ratio G², of those
 * that are spread over its lines.
 */
final class DistinctiveWords {
  private static final int TOP = 15;

  /** The critical value of G² at p = 0.05, with one degree of freedom. */
  private static final double MIN_SCORE = 3.84;

  private static final int MIN_LINES = 2;
  private static final int MAX_FILES_IN_FINDING = 4;

  private record Word(int id, double score) {}

  private record Summary(String phrase, double score) {}

  private final AnalysisBuilder analysis;
  private final TokenizedCorpus corpus;
  private final Predicate<String> isStopWord;
  private final long total;
  private final List<Summary> summaries = new ArrayList<>();

  /** Stop words are left out, since their sheer number would put them first in every file. */
  DistinctiveWords(AnalysisBuilder analysis, TokenizedCorpus corpus, Predicate<String> isStopWord) {
    this.analysis = analysis;
    this.corpus = corpus;
    this.isStopWord = isStopWord;
    this.total = NgramSection.words(corpus);
  }

  void addFile(String label, TokenizedCorpus file) {
    long[] here = file.frequencies();
    long[] everywhere = corpus.frequencies();
    long size = NgramSection.words(file);
    long rest = total - size;
    List<Word> found = new ArrayList<>();
    try (RankedNgrams candidates = new RankedNgrams(1, RankedNgrams.ALL, file, 1)) {
      NgramVisitor collector = candidates.newVisitor();
      NgramCounts.visitWords(
          file,
          (ids, start, n, count) -> {
            if (score(count, size, everywhere[ids[start]] - count, rest) >= MIN_SCORE
                && !isStopWord.test(corpus.terms().spelling(ids[start]))) {
              collector.visit(ids, start, n, count);
            }
          });
      candidates.finish();
      new LineDispersion(file, candidates, MIN_LINES)
          .forEach(
              (ids, start, count, scored) -> {
                double score = score(scored, size, everywhere[ids[start]] - count, rest);
                if (score >= MIN_SCORE) {
                  found.add(new Word(ids[start], score));
                }
              });
    }
    found.sort(Comparator.comparingDouble(Word::score).reversed().thenComparingInt(Word::id));
    List<Word> top = found.stream().limit(TOP).toList();
    for (Word word : top) {
      analysis.add(
          Topic.DISTINCTIVE,
          label,
          spelling(word),
          here[word.id()],
          rounded(1e6 * (double) here[word.id()] / (double) size, 1),
          rounded(1e6 * (double) (everywhere[word.id()] - here[word.id()]) / (double) rest, 1),
          rounded(word.score(), 1));
    }
    if (!top.isEmpty()) {
      String quotes = Prose.quoteFirst(2, top.stream().map(this::spelling));
      summaries.add(new Summary(label + " by " + quotes, top.get(0).score()));
    }
  }

  private String spelling(Word word) {
    return corpus.terms().spelling(word.id());
  }

  /** 0 unless the word is more frequent here than elsewhere. */
  private static double score(long here, long size, long elsewhere, long rest) {
    boolean isTypical = (double) here * (double) rest > (double) elsewhere * (double) size;
    return isTypical ? logLikelihood(here, size, elsewhere, rest) : 0;
  }

  /** For the two-by-two table of this word and the others, in this file and the others. */
  private static double logLikelihood(long here, long size, long elsewhere, long rest) {
    double share = (double) (here + elsewhere) / (double) (size + rest);
    return 2
        * (cell(here, share * (double) size)
            + cell(elsewhere, share * (double) rest)
            + cell(size - here, (1 - share) * (double) size)
            + cell(rest - elsewhere, (1 - share) * (double) rest));
  }

  private static double cell(long observed, double expected) {
    return observed == 0 ? 0 : (double) observed * StrictMath.log((double) observed / expected);
  }

  void addFinding(int files) {
    if (summaries.isEmpty()) {
      analysis.addNote(
          Topic.DISTINCTIVE,
          files == 1
              ? "There is one file, and so nothing to compare it with."
              : "No word that is spread over a file’s lines sets it apart by more than chance would.");
      return;
    }
    List<String> phrases =
        summaries.stream()
            .sorted(Comparator.comparingDouble(Summary::score).reversed())
            .limit(MAX_FILES_IN_FINDING)
            .map(Summary::phrase)
            .toList();
    String opening =
        summaries.size() > MAX_FILES_IN_FINDING
            ? "These files stand out most: "
            : "The files stand out by their words: ";
    analysis.addFinding(Topic.DISTINCTIVE, opening + String.join("; ", phrases) + ".");
  }
}
