package dev.foreword.internal.prune;

import dev.foreword.internal.token.Term;
import dev.foreword.internal.write.ContextSource.Metadata;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/**
 * The scale on which words and n-grams compete for room: what each adds to prediction for each byte
 * that it takes, in steps of half a percent. A pruned model keeps all from some grade up.
 */
public final class PruningScores implements Serializable {
  private static final long serialVersionUID = 1L;

  /** For what is never kept, because it is rarer than the minimum count. */
  static final char NEVER = 0;

  static final char LOWEST = 1;

  /** For the markers and the few commonest words, without which there is no model. */
  static final char ALWAYS = 0x7F80;

  /** What one use of a word is worth, since only a known word can be completed. */
  private static final float WORD_USE = 0.6f;

  private static final int WORDS_ALWAYS_KEPT = 3;

  /** About what a term takes besides its text, and what an entry takes. */
  private static final int TERM_BYTES = 12;

  private static final int ENTRY_BYTES = 3;

  final char[] ofWord;

  /** Each term's share of the text. */
  final float[] shares;

  /** Each term's probability without context. */
  final float[] unigrams;

  /** For each order, the weight that a context seen once gives to its parent. */
  final double[] inheritedByLeaf;

  final int order;
  final int firstWord;
  final int minCount;

  /** Whether the scores are probabilities, which pruning keeps adding up to 1. */
  final boolean normalised;

  PruningScores(Metadata facts, float[] frequencies, int minCount) {
    this.minCount = minCount;
    order = facts.order();
    unigrams = facts.unigrams();
    inheritedByLeaf =
        facts.estimations().stream().mapToDouble(each -> each.leafRule().inherited()).toArray();
    firstWord = facts.unprunedLayout().firstWord();
    normalised = facts.smoothing().isNormalised();
    List<Term> terms = facts.terms();
    ofWord = new char[terms.size()];
    shares = new float[terms.size()];
    double all = 0;
    for (int id = Term.UNKNOWN; id < ofWord.length; id++) {
      all += frequencies[id];
    }
    for (int id = Term.UNKNOWN; id < ofWord.length; id++) {
      shares[id] = (float) (frequencies[id] / all);
      float entries = (float) (TERM_BYTES + terms.get(id).keyBytes().length) / ENTRY_BYTES;
      boolean tooRare = minCount > 1 && frequencies[id] < minCount;
      ofWord[id] = tooRare ? NEVER : of(WORD_USE * expected(frequencies[id]) / entries);
    }
    Arrays.fill(ofWord, 0, Term.RESERVED.size(), ALWAYS);
    for (int kept = 0; kept < WORDS_ALWAYS_KEPT; kept++) {
      keepCommonest(terms);
    }
  }

  private void keepCommonest(List<Term> terms) {
    int best = Term.GAP;
    for (int id = Term.RESERVED.size(); id < ofWord.length; id++) {
      boolean open = ofWord[id] != NEVER && ofWord[id] != ALWAYS;
      if (open && (best == Term.GAP || shares[id] > shares[best]) && terms.get(id).isWord()) {
        best = id;
      }
    }
    ofWord[best] = ALWAYS;
  }

  static float positive(float value) {
    // Clears a negative value by its sign bit; a branch here would be a coin toss.
    int bits = Float.floatToRawIntBits(value);
    return Float.intBitsToFloat(bits & ~(bits >> 31));
  }

  /** The top bits of a float are its logarithm, near enough. */
  static char of(float worth) {
    int grade = worth > 0 ? Float.floatToRawIntBits(worth) >>> 16 : LOWEST;
    return (char) Math.max(LOWEST, Math.min(grade, ALWAYS - 1));
  }

  /** How often something will occur in as much new text. The rare was mostly lucky to be seen. */
  static float expected(float occurrences) {
    return occurrences * occurrences / (occurrences + 2);
  }
}
