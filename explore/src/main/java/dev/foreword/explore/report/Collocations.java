package dev.foreword.explore.report;

import static dev.foreword.explore.report.Analysis.rounded;

import dev.foreword.explore.internal.ngrams.LineDispersion;
import dev.foreword.explore.internal.ngrams.RankedNgrams;
import dev.foreword.internal.count.NgramVisitor;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The word pairs that hold together most, by normalised pointwise mutual information, of those that
 * are spread over lines.
 */
final class Collocations {
  private static final int TOP = 25;

  /** The measure favours rare pairs, so a pair must occur once in this many words, and thrice. */
  private static final int WORDS_A_USE = 100_000;

  private static final int LEAST_USES = 3;
  private static final int LEAST_LINES = 3;

  private record Pair(String words, long count, double pmi, double npmi) {}

  private final TokenizedCorpus text;
  private final double total;
  private final long leastCount;
  private final RankedNgrams frequent;
  private final NgramVisitor gatherer;
  private final List<Pair> pairs = new ArrayList<>();

  Collocations(TokenizedCorpus text, long words) {
    this.text = text;
    this.total = (double) words;
    this.leastCount = Math.max(LEAST_USES, words / WORDS_A_USE);
    this.frequent = new RankedNgrams(2, RankedNgrams.ALL, text, 1);
    this.gatherer = frequent.newVisitor();
  }

  /** Any thread may call this. */
  void consider(int[] ids, int start, long count) {
    if (count >= leastCount) {
      synchronized (gatherer) {
        gatherer.visit(ids, start, 2, count);
      }
    }
  }

  /** Uses that are not scored are taken from both words too, as if they had not been written. */
  private void score(int[] ids, int start, long count, long scored) {
    long excess = count - scored;
    double share = (double) scored / total;
    double byChance = shareOf(ids[start], excess) * shareOf(ids[start + 1], excess);
    double pmi = StrictMath.log(share / byChance) / StrictMath.log(2);
    double most = -StrictMath.log(share) / StrictMath.log(2);
    if (scored >= leastCount && pmi > 0) {
      String words =
          text.terms().spelling(ids[start]) + " " + text.terms().spelling(ids[start + 1]);
      pairs.add(new Pair(words, count, pmi, rounded(pmi / most, 4).doubleValue()));
    }
  }

  private double shareOf(int word, long excess) {
    return (double) (text.frequencies()[word] - excess) / total;
  }

  /** Call it once, when every pair has been considered. */
  void add(Analysis analysis) {
    frequent.finish();
    LineDispersion spread = new LineDispersion(text, frequent, LEAST_LINES);
    spread.forEach(this::score);
    frequent.close();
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
    String rule =
        spread.leastLines() == 1
            ? "A pair must occur at least %s times. The text has too few lines to ask that it be in several."
                .formatted(Prose.number(leastCount))
            : "A pair must occur at least %s times, and in at least %s lines."
                .formatted(Prose.number(leastCount), LEAST_LINES);
    if (top.isEmpty()) {
      analysis.note(Topic.COLLOCATIONS, rule + " None qualifies with a score above 0.");
      return;
    }
    analysis.note(Topic.COLLOCATIONS, rule);
    analysis.find(
        Topic.COLLOCATIONS,
        (top.size() == 1 ? "The strongest collocation is " : "The strongest collocations are ")
            + Prose.quoteFirst(3, top.stream().map(Pair::words))
            + ".");
  }
}
