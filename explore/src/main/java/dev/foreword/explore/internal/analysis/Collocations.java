package dev.foreword.explore.internal.analysis;

import static dev.foreword.explore.internal.analysis.AnalysisBuilder.rounded;

import dev.foreword.explore.internal.html.Prose;
import dev.foreword.explore.internal.ngrams.LineDispersion;
import dev.foreword.explore.internal.ngrams.RankedNgrams;
import dev.foreword.explore.report.Topic;
import dev.foreword.internal.count.NgramVisitor;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The top bigrams by normalised pointwise mutual information, of those that occur in several lines.
 */
final class Collocations {
  private static final int TOP = 25;

  /** PMI favours rare pairs, so a pair must occur at least once in this many words. */
  private static final int WORDS_PER_OCCURRENCE = 100_000;

  private static final int MIN_COUNT = 3;
  private static final int MIN_LINES = 3;

  private record Pair(String words, long count, double pmi, double npmi) {}

  private final TokenizedCorpus text;
  private final double total;
  private final long minCount;
  private final RankedNgrams frequent;
  private final NgramVisitor collector;
  private final List<Pair> pairs = new ArrayList<>();

  Collocations(TokenizedCorpus text, long words) {
    this.text = text;
    this.total = (double) words;
    this.minCount = Math.max(MIN_COUNT, words / WORDS_PER_OCCURRENCE);
    this.frequent = new RankedNgrams(2, RankedNgrams.ALL, text, 1);
    this.collector = frequent.newVisitor();
  }

  /** Any thread may call this. */
  void consider(int[] ids, int start, long count) {
    if (count >= minCount) {
      synchronized (collector) {
        collector.visit(ids, start, 2, count);
      }
    }
  }

  /** Repeats that are not scored are subtracted from both words' counts too. */
  private void score(int[] ids, int start, long count, long scored) {
    long excess = count - scored;
    double share = (double) scored / total;
    double expected = shareOf(ids[start], excess) * shareOf(ids[start + 1], excess);
    double pmi = StrictMath.log(share / expected) / StrictMath.log(2);
    double maxPmi = -StrictMath.log(share) / StrictMath.log(2);
    if (scored >= minCount && pmi > 0) {
      String words =
          text.terms().spelling(ids[start]) + " " + text.terms().spelling(ids[start + 1]);
      pairs.add(new Pair(words, count, pmi, rounded(pmi / maxPmi, 4).doubleValue()));
    }
  }

  private double shareOf(int word, long excess) {
    return (double) (text.frequencies()[word] - excess) / total;
  }

  /** Call it once, when every pair has been considered. */
  void add(AnalysisBuilder analysis) {
    frequent.finish();
    LineDispersion spread = new LineDispersion(text, frequent, MIN_LINES);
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
                .formatted(Prose.number(minCount))
            : "A pair must occur at least %s times, and in at least %s lines."
                .formatted(Prose.number(minCount), MIN_LINES);
    if (top.isEmpty()) {
      analysis.addNote(Topic.COLLOCATIONS, rule + " None qualifies with a score above 0.");
      return;
    }
    analysis.addNote(Topic.COLLOCATIONS, rule);
    analysis.addFinding(
        Topic.COLLOCATIONS,
        (top.size() == 1 ? "The strongest collocation is " : "The strongest collocations are ")
            + Prose.quoteFirst(3, top.stream().map(Pair::words))
            + ".");
  }
}
