package dev.foreword.explore.report;

import static dev.foreword.explore.report.Analysis.rounded;

import dev.foreword.count.TokenizedCorpus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The word pairs that hold together most, by normalised pointwise mutual information. */
final class Collocations {
  private static final int TOP = 25;

  /** The measure favours rare pairs, so a pair must occur once in this many words, and thrice. */
  private static final int WORDS_A_USE = 100_000;

  private static final int LEAST_USES = 3;

  private record Pair(String words, long count, double pmi, double npmi) {}

  private final TokenizedCorpus text;
  private final double total;
  private final long leastCount;
  private final List<Pair> pairs = new ArrayList<>();

  Collocations(TokenizedCorpus text, long words) {
    this.text = text;
    this.total = (double) words;
    this.leastCount = Math.max(LEAST_USES, words / WORDS_A_USE);
  }

  /** Any thread may call this. */
  void consider(int first, int second, long count) {
    if (count >= leastCount) {
      keep(first, second, count);
    }
  }

  private synchronized void keep(int first, int second, long count) {
    double share = (double) count / total;
    double byChance = shareOf(first) * shareOf(second);
    double pmi = StrictMath.log(share / byChance) / StrictMath.log(2);
    double most = -StrictMath.log(share) / StrictMath.log(2);
    if (pmi > 0) {
      String words = text.terms().spelling(first) + " " + text.terms().spelling(second);
      pairs.add(new Pair(words, count, pmi, rounded(pmi / most, 4).doubleValue()));
    }
  }

  private double shareOf(int word) {
    return (double) text.frequencies()[word] / total;
  }

  synchronized void add(Analysis analysis) {
    List<Pair> top =
        pairs.stream()
            .sorted(
                Comparator.comparingDouble(Pair::npmi)
                    .thenComparingLong(Pair::count)
                    .reversed()
                    .thenComparing(Pair::words))
            .limit(TOP)
            .toList();
    for (Pair pair : top) {
      analysis.add(
          Topic.COLLOCATIONS,
          pair.words(),
          pair.count(),
          rounded(pair.pmi(), 2),
          rounded(pair.npmi(), 4));
    }
    String least = Prose.number(leastCount);
    if (top.isEmpty()) {
      analysis.note(
          Topic.COLLOCATIONS,
          "No pair occurs at least " + least + " times and more often than chance would have it.");
      return;
    }
    analysis.note(Topic.COLLOCATIONS, "Only pairs that occur at least " + least + " times count.");
    analysis.find(
        Topic.COLLOCATIONS,
        (top.size() == 1 ? "The strongest collocation is " : "The strongest collocations are ")
            + Prose.quoteFirst(3, top.stream().map(Pair::words))
            + ".");
  }
}
