package dev.foreword.internal.model;

import dev.foreword.internal.token.Term;
import dev.foreword.model.Smoothing;
import java.io.Serializable;
import java.util.List;

/**
 * What fixes the widths of the fields in a model's trie. Its writers and readers share it.
 *
 * @param order the length of the longest n-grams
 * @param terms the size of the vocabulary
 * @param firstWord the first id that is a word; markers, classes and punctuation come before it
 * @param quantizer how the probabilities in a context are stored
 * @param keepsTotals whether each context has the sum of its counts, which guides later pruning
 */
public record Layout(int order, int terms, int firstWord, Quantizer quantizer, boolean keepsTotals)
    implements Serializable {
  /** The highest order that the header has room for. */
  public static final int MAX_ORDER = 6;

  /** A longer follower list has a list of top words and a tree of block maxima. */
  public static final int SHORT_LIST = 32;

  /** The number of likeliest words that a long list repeats before its entries. */
  public static final int TOP_WORDS = 8;

  /** Each maximum covers {@code 2^FANOUT_BITS} entries, or as many maxima of the level below. */
  public static final int FANOUT_BITS = 4;

  public static final int FANOUT = 1 << FANOUT_BITS;
  public static final int COUNT_WIDTH_BITS = 5;
  public static final int DISTANCE_WIDTH_BITS = 6;

  public static Layout of(int order, List<Term> terms, Quantizer quantizer, boolean keepsTotals) {
    int firstWord = 0;
    while (firstWord < terms.size() && !terms.get(firstWord).isWord()) {
      firstWord++;
    }
    return new Layout(order, terms.size(), firstWord, quantizer, keepsTotals);
  }

  /** For a trained model that keeps all of its precision, and its totals. */
  public static Layout unpruned(int order, List<Term> terms, Smoothing smoothing) {
    Quantizer quantizer =
        SmoothingRules.of(smoothing).backsOffStrictly() ? Quantizer.EXACT : Quantizer.STANDARD;
    return of(order, terms, quantizer, true);
  }

  /** The number of bits that hold every value up to {@code max}. */
  public static int bitsFor(long max) {
    return Long.SIZE - Long.numberOfLeadingZeros(max);
  }

  /** The number of maxima over this many entries or maxima. */
  public static int groups(int count) {
    return (count + FANOUT - 1) >>> FANOUT_BITS;
  }

  /** How unigrams and back-off weights are stored, on which the sums of probabilities rest. */
  public Quantizer fineQuantizer() {
    return quantizer.bits() < Quantizer.STANDARD.bits() ? Quantizer.STANDARD : quantizer;
  }

  /** How the probabilities in a context of this many words are stored. */
  public Quantizer quantizerAt(int depth) {
    return depth == 0 ? fineQuantizer() : quantizer;
  }

  public int totalBits() {
    return keepsTotals ? Quantizer.TOTALS.bits() : 0;
  }

  public int wordBits() {
    return bitsFor(terms - 1);
  }

  /** Whether a context of this many words lists its children. The header lists the root's. */
  public boolean listsChildren(int depth) {
    return depth > 0 && depth < order - 1;
  }

  /** The number of older words in a leaf whose parent is a context of this many words. */
  public int leafWords(int parentDepth) {
    return order - 2 - parentDepth;
  }
}
