package dev.foreword.explore.report;

import dev.foreword.count.NgramCounts;
import dev.foreword.count.NgramVisitor;
import dev.foreword.count.Tally;
import dev.foreword.count.TokenizedCorpus;
import dev.foreword.explore.ngrams.Ngram;
import dev.foreword.explore.ngrams.Ranking;
import dev.foreword.work.Meter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One count of a text's 1- to 4-grams: the top of each length, and how many occur once. */
final class NgramSection {
  private static final int LONGEST = 4;
  private static final int TOP = 25;

  private final List<Ranking> rankings;
  private final long[] totals = new long[LONGEST + 1];
  private final Tally tally;

  /** Counts the text, and shows its word pairs to the collocations too, if there are any. */
  NgramSection(
      TokenizedCorpus text, @Nullable Collocations collocations, int threads, Meter meter) {
    rankings =
        IntStream.rangeClosed(1, LONGEST)
            .mapToObj(n -> new Ranking(n, TOP, text, threads))
            .toList();
    List<Visitor> visitors =
        Stream.generate(() -> new Visitor(rankings, collocations)).limit(threads).toList();
    tally = NgramCounts.visit(text, LONGEST, visitors, meter);
    rankings.forEach(Ranking::finish);
    for (Visitor visitor : visitors) {
      for (int n = 1; n <= LONGEST; n++) {
        totals[n] += visitor.totals[n];
      }
    }
  }

  void addTop(Analysis analysis, String label) {
    for (int n = 1; n <= LONGEST; n++) {
      for (Ngram ngram : rankings.get(n - 1)) {
        analysis.add(
            Topic.TOP_NGRAMS,
            label,
            n,
            ngram.words(),
            ngram.count(),
            Analysis.percent(ngram.count(), totals[n]));
      }
    }
  }

  /** For the whole corpus alone. */
  void addFindings(Analysis analysis) {
    List<String> phrases = new ArrayList<>();
    int longest = 1;
    for (int n = 1; n <= LONGEST; n++) {
      long once = tally.withCount(n, 1);
      long different = tally.ngrams(n);
      analysis.add(Topic.ONCE, n, totals[n], different, once, Analysis.percent(once, different));
      longest = different > 0 ? n : longest;
      if (n > 1 && different > once) {
        Ngram first = rankings.get(n - 1).iterator().next();
        String times = Prose.number(first.count()) + (n == 2 ? " times" : "");
        phrases.add(Prose.quoted(first.words()) + " (" + times + ")");
      }
    }
    analysis.find(
        Topic.TOP_NGRAMS,
        phrases.isEmpty()
            ? "No phrase occurs twice."
            : (phrases.size() == 1
                    ? "The most frequent pair of words is "
                    : "The most frequent phrases of each length are ")
                + Prose.list(phrases)
                + ".");
    String longer = ", as do %s of the different %s-grams".formatted(shareOnce(longest), longest);
    analysis.find(
        Topic.ONCE,
        "Of the different words, %s occur only once%s."
            .formatted(shareOnce(1), longest > 1 ? longer : ""));
  }

  private String shareOnce(int n) {
    return Prose.share(tally.withCount(n, 1), tally.ngrams(n));
  }

  private static final class Visitor implements NgramVisitor {
    final long[] totals = new long[LONGEST + 1];
    private final NgramVisitor[] byLength;
    private final @Nullable Collocations collocations;

    Visitor(List<Ranking> rankings, @Nullable Collocations collocations) {
      this.byLength = rankings.stream().map(Ranking::newVisitor).toArray(NgramVisitor[]::new);
      this.collocations = collocations;
    }

    @Override
    public void visit(int[] ids, int start, int n, long count) {
      totals[n] += count;
      byLength[n - 1].visit(ids, start, n, count);
      if (n == 2 && collocations != null) {
        collocations.consider(ids[start], ids[start + 1], count);
      }
    }
  }
}
