package dev.foreword.internal.prune;

import dev.foreword.internal.token.Term;
import dev.foreword.internal.write.ContextSource.Metadata;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;

/**
 * The scale of pruning scores, the words' scores, and the constants that scoring n-grams needs. A
 * score is the gain in prediction per unit of storage, on a logarithmic scale with steps of about
 * half a percent. Pruning keeps all from some score up.
 */
public final class PruningScores implements Serializable {
  private static final long serialVersionUID = 1L;

  /** For what is never kept, because it is rarer than the minimum count. */
  static final char NEVER = 0;

  static final char LOWEST = 1;

  /** For the markers and the few commonest words, without which there is no model. */
  static final char ALWAYS = 0x7F80;

  /** The gain from each use of a word, since only a known word can be completed. */
  private static final float GAIN_PER_WORD_USE = 0.6f;

  private static final int WORDS_ALWAYS_KEPT = 3;

  /** The approximate storage of a term without its text, and of an entry. */
  private static final int TERM_BYTES = 12;

  private static final int ENTRY_BYTES = 3;

  final char[] wordScores;

  /** Each term's share of the text. */
  final float[] relativeFrequencies;

  /** Each term's probability without context. */
  final float[] unigrams;

  /** For each order, the weight that a context seen once gives to its parent. */
  final double[] leafInterpolationWeights;

  final int order;
  final int firstWord;
  final int minCount;

  /** Whether the model holds probabilities, which must still add up to 1 after pruning. */
  final boolean normalised;

  PruningScores(Metadata metadata, float[] frequencies, int minCount) {
    this.minCount = minCount;
    order = metadata.order();
    unigrams = metadata.unigrams();
    leafInterpolationWeights =
        metadata.orderParameters().stream()
            .mapToDouble(each -> each.leafRule().interpolationWeight())
            .toArray();
    firstWord = metadata.unprunedLayout().firstWord();
    normalised = metadata.smoothing().isNormalised();
    List<Term> terms = metadata.terms();
    wordScores = new char[terms.size()];
    relativeFrequencies = new float[terms.size()];
    double all = 0;
    for (int id = Term.UNKNOWN; id < wordScores.length; id++) {
      all += frequencies[id];
    }
    for (int id = Term.UNKNOWN; id < wordScores.length; id++) {
      relativeFrequencies[id] = (float) (frequencies[id] / all);
      float entries = (float) (TERM_BYTES + terms.get(id).keyBytes().length) / ENTRY_BYTES;
      boolean tooRare = minCount > 1 && frequencies[id] < minCount;
      wordScores[id] =
          tooRare ? NEVER : quantize(GAIN_PER_WORD_USE * expectedUses(frequencies[id]) / entries);
    }
    Arrays.fill(wordScores, 0, Term.RESERVED.size(), ALWAYS);
    for (int kept = 0; kept < WORDS_ALWAYS_KEPT; kept++) {
      keepMostFrequent(terms);
    }
  }

  private void keepMostFrequent(List<Term> terms) {
    int best = Term.GAP;
    for (int id = Term.RESERVED.size(); id < wordScores.length; id++) {
      boolean eligible = wordScores[id] != NEVER && wordScores[id] != ALWAYS;
      if (eligible
          && (best == Term.GAP || relativeFrequencies[id] > relativeFrequencies[best])
          && terms.get(id).isWord()) {
        best = id;
      }
    }
    wordScores[best] = ALWAYS;
  }

  static float positive(float value) {
    // Clears a negative value by its sign bit; a branch here would be unpredictable.
    int bits = Float.floatToRawIntBits(value);
    return Float.intBitsToFloat(bits & ~(bits >> 31));
  }

  /** The top bits of a float approximate its logarithm. */
  static char quantize(float gainPerEntry) {
    int score = gainPerEntry > 0 ? Float.floatToRawIntBits(gainPerEntry) >>> 16 : LOWEST;
    return (char) Math.max(LOWEST, Math.min(score, ALWAYS - 1));
  }

  /** The expected count in as much new text. Low counts overestimate it, as in Good-Turing. */
  static float expectedUses(float occurrences) {
    return occurrences * occurrences / (occurrences + 2);
  }
}
