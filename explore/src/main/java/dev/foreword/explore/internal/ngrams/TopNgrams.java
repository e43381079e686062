package dev.foreword.explore.internal.ngrams;

import dev.foreword.internal.count.NgramVisitor;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.TokenBlock;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.List;

/**
 * The most frequent n-grams of a text, of one length above 1. The top of a large part of that text
 * is nearly always among them, and looking them up takes a sixth of the time of a count.
 */
public final class TopNgrams {
  private final int n;
  private final int size;
  private final long cutoffCount;
  private final ColumnIndex columns;

  public TopNgrams(RankedNgrams ranking) {
    this.n = ranking.length();
    this.size = (int) ranking.size();
    this.cutoffCount = ranking.cutoffCount();
    this.columns = new ColumnIndex(ranking);
  }

  /** Whether a ranking that was made from this list alone is that of all the part's n-grams. */
  public boolean sufficesFor(RankedNgrams top) {
    return cutoffCount == 0 || top.cutoffCount() > cutoffCount;
  }

  /**
   * Gives the visitor each n-gram of the list that is in the part, with its count there.
   *
   * @return the occurrences of all the part's n-grams of this length, on the list or not
   */
  public long visit(TokenizedCorpus part, NgramVisitor visitor, int threads) {
    List<TokenBlock> blocks = part.blocks();
    List<Counts> all =
        Workers.forEach(
            threads, blocks.size(), Counts::new, (counts, block) -> counts.add(blocks.get(block)));
    for (int column = 0; column < size; column++) {
      long count = 0;
      for (Counts counts : all) {
        count += counts.byColumn[column];
      }
      if (count > 0) {
        columns.visit(column, count, visitor);
      }
    }
    return all.stream().mapToLong(counts -> counts.total).sum();
  }

  /** One thread's counts. */
  private final class Counts {
    final long[] byColumn = new long[size];
    private final int[] found = ColumnIndex.forOneBlock();
    long total;

    void add(TokenBlock block) {
      int[] tokens = block.tokens();
      int ngrams = findEnds(tokens);
      total += ngrams;
      // Where gaps leave few n-grams, as without stop words, it is quicker to look up just those.
      if (ngrams < tokens.length / 2) {
        for (int i = 0; i < ngrams; i++) {
          count(columns.endingAt(tokens, found[i]));
        }
        return;
      }
      columns.find(tokens, found);
      for (int at = TokenBlock.OVERLAP; at < tokens.length; at++) {
        count(found[at]);
      }
    }

    private void count(int column) {
      if (column != ColumnIndex.NONE) {
        byColumn[column]++;
      }
    }

    /**
     * Lists in {@code found} the positions where an n-gram ends, and returns their number. It has
     * no branch on whether a token is a gap, which no processor can predict.
     */
    private int findEnds(int[] tokens) {
      int[] ends = found;
      int context = n - 1;
      int ngrams = 0;
      int sinceGap = 0;
      for (int at = TokenBlock.OVERLAP - context; at < tokens.length; at++) {
        sinceGap = (sinceGap + 1) & (Term.GAP - tokens[at]) >> 31;
        ends[ngrams] = at;
        ngrams += (context - sinceGap) >>> 31;
      }
      return ngrams;
    }
  }
}
