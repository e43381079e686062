package dev.foreword.explore.internal.analysis;

import static dev.foreword.explore.internal.analysis.AnalysisBuilder.rounded;

import dev.foreword.explore.internal.analysis.PowerLaw.Point;
import dev.foreword.explore.internal.html.Prose;
import dev.foreword.explore.internal.ngrams.RankedNgrams;
import dev.foreword.explore.ngrams.Ngram;
import dev.foreword.explore.report.Topic;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.TokenBlock;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableSet;

/** The distribution of word frequencies: coverage, Zipf's law and Heaps' law. */
final class VocabularySection {
  private static final List<Long> COVERAGE_RANKS = List.of(10L, 50L, 250L, 1_000L, 5_000L);
  private static final List<Integer> COVERAGE_PERCENTS = List.of(50, 90);

  /** Past this rank the curve of a large corpus bends away, and Zipf's law no longer holds. */
  private static final int LAST_FITTED_RANK = 10_000;

  private final AnalysisBuilder analysis;
  private final RankedNgrams words;
  private final int vocabularySize;

  /** The cumulative count at each rank. */
  private final long[] covered;

  VocabularySection(AnalysisBuilder analysis, RankedNgrams words) {
    this.analysis = analysis;
    this.words = words;
    this.vocabularySize = (int) words.size();
    this.covered = new long[vocabularySize + 1];
  }

  void add(TokenizedCorpus text) {
    addZipf();
    addCoverage();
    addGrowth(text);
  }

  private void addZipf() {
    NavigableSet<Long> ranks = PowerLaw.steps(vocabularySize);
    List<Point> points = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    int rank = 0;
    long nextPoint = 1;
    for (Ngram word : words) {
      rank++;
      covered[rank] = covered[rank - 1] + word.count();
      if (rank == nextPoint) {
        points.add(new Point(rank, word.count()));
        labels.add(word.words());
        nextPoint = rank == vocabularySize ? 0 : ranks.tailSet(nextPoint, false).first();
      }
    }
    PowerLaw law = PowerLaw.fit(points.stream().filter(p -> p.x() <= LAST_FITTED_RANK).toList());
    for (int i = 0; i < points.size(); i++) {
      Point point = points.get(i);
      analysis.add(Topic.ZIPF, point.x(), labels.get(i), point.y(), rounded(law.at(point.x()), 2));
    }
    analysis.addNote(
        Topic.ZIPF,
        "Here the line fitted up to rank %s has a slope of %s."
            .formatted(
                Prose.number(Math.min(vocabularySize, LAST_FITTED_RANK)),
                rounded(law.exponent(), 2).toPlainString().replace('-', '−')));
  }

  private void addCoverage() {
    long total = covered[vocabularySize];
    NavigableSet<Long> ranks = PowerLaw.steps(vocabularySize);
    ranks.addAll(COVERAGE_RANKS);
    List<Long> needed = new ArrayList<>();
    for (int percent : COVERAGE_PERCENTS) {
      int rank = 1;
      while (100 * covered[rank] < percent * total) {
        rank++;
      }
      needed.add((long) rank);
      analysis.add(Topic.COVERAGE_NEEDED, percent, rank);
    }
    ranks.addAll(needed);
    for (long rank : ranks) {
      long uses = covered[(int) Math.min(rank, vocabularySize)];
      analysis.add(Topic.COVERAGE, rank, AnalysisBuilder.percent(uses, total));
    }
    analysis.addFinding(
        Topic.COVERAGE,
        "The cleaned text has %s, from a vocabulary of %s. It takes %s to cover half of it, and %s to cover 90%%."
            .formatted(
                Prose.count(total, "word"),
                Prose.number(vocabularySize),
                Prose.count(needed.get(0), "word"),
                Prose.number(needed.get(1))));
  }

  private void addGrowth(TokenizedCorpus text) {
    Iterator<Long> steps = PowerLaw.steps(covered[vocabularySize]).iterator();
    List<Point> points = new ArrayList<>();
    boolean[] seen = new boolean[text.terms().size()];
    seen[Term.GAP] = true;
    long nextPoint = steps.next();
    long read = 0;
    long known = 0;
    for (TokenBlock block : text.blocks()) {
      int[] tokens = block.tokens();
      for (int at = TokenBlock.OVERLAP; at < tokens.length; at++) {
        read += Integer.signum(tokens[at] - Term.GAP);
        if (!seen[tokens[at]]) {
          seen[tokens[at]] = true;
          known++;
        }
        if (read == nextPoint) {
          points.add(new Point(read, known));
          nextPoint = steps.hasNext() ? steps.next() : -1;
        }
      }
    }
    // At first nearly every word is new, so the law is fitted to the last two decades.
    long first = read / 100;
    PowerLaw law = PowerLaw.fit(points.stream().filter(point -> point.x() >= first).toList());
    points.forEach(p -> analysis.add(Topic.GROWTH, p.x(), p.y(), rounded(law.at(p.x()), 2)));
    analysis.addNote(
        Topic.GROWTH,
        "Here the power is %s, so twice the text would have about %s%% more different words."
            .formatted(
                Prose.decimal(law.exponent(), 2),
                Prose.decimal(100 * (StrictMath.pow(2, law.exponent()) - 1), 0)));
  }
}
