package dev.foreword.explore.report;

import static dev.foreword.explore.report.Analysis.rounded;

import dev.foreword.count.TokenizedCorpus;
import dev.foreword.text.token.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The words that one file uses more than the others do, by the log-likelihood ratio G². */
final class DistinctiveWords {
  private static final int TOP = 15;

  /** Chance alone gives a word a higher G² one time in twenty. */
  private static final double LEAST_SCORE = 3.84;

  private static final int MOST_IN_FINDING = 4;

  private record Word(int id, double score) {}

  private record Summary(String phrase, double score) {}

  private final Analysis analysis;
  private final TokenizedCorpus corpus;
  private final Predicate<String> isStopWord;
  private final long total;
  private final List<Summary> summaries = new ArrayList<>();

  /** Stop words are left out, since their sheer number would put them first in every file. */
  DistinctiveWords(Analysis analysis, TokenizedCorpus corpus, Predicate<String> isStopWord) {
    this.analysis = analysis;
    this.corpus = corpus;
    this.isStopWord = isStopWord;
    this.total = words(corpus);
  }

  private static long words(TokenizedCorpus text) {
    return Arrays.stream(text.frequencies()).sum() - text.frequencies()[Term.GAP];
  }

  void addFile(String label, TokenizedCorpus file) {
    long[] here = file.frequencies();
    long[] everywhere = corpus.frequencies();
    long size = words(file);
    long rest = total - size;
    List<Word> found = new ArrayList<>();
    for (int id = Term.GAP + 1; id < here.length; id++) {
      long elsewhere = everywhere[id] - here[id];
      if ((double) here[id] * (double) rest > (double) elsewhere * (double) size) {
        double score = logLikelihood(here[id], size, elsewhere, rest);
        if (score >= LEAST_SCORE) {
          found.add(new Word(id, score));
        }
      }
    }
    found.sort(Comparator.comparingDouble(Word::score).reversed());
    List<Word> top =
        found.stream().filter(word -> !isStopWord.test(spelling(word))).limit(TOP).toList();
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
      analysis.note(
          Topic.DISTINCTIVE,
          files == 1
              ? "There is one file, and so nothing to compare it with."
              : "No word sets a file apart by more than chance would.");
      return;
    }
    List<String> phrases =
        summaries.stream()
            .sorted(Comparator.comparingDouble(Summary::score).reversed())
            .limit(MOST_IN_FINDING)
            .map(Summary::phrase)
            .toList();
    String opening =
        summaries.size() > MOST_IN_FINDING
            ? "These files stand out most: "
            : "The files stand out by their words: ";
    analysis.find(Topic.DISTINCTIVE, opening + String.join("; ", phrases) + ".");
  }
}
