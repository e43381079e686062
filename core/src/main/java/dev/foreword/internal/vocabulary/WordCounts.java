package dev.foreword.internal.vocabulary;

import dev.foreword.internal.token.Term;
import java.io.Serializable;

/**
 * The vocabulary of a text.
 *
 * @param frequencies how often each id occurs; the caller must not change the array
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record WordCounts(TermTable terms, long[] frequencies) implements Serializable {
  /** Gives each key of the merged spellings an id, and its usual spelling. */
  public static WordCounts of(SortedSpellings merged, CaseFolding folding) {
    Term.checkCount(merged.terms());
    TermTable terms = new TermTable((int) merged.terms(), merged.textBytes());
    long[] frequencies = new long[(int) merged.terms()];
    for (int id = 0; id < terms.size(); id++) {
      frequencies[id] = merged.reservedUses(id);
    }
    SortedSpellings.Cursor cursor = merged.cursor();
    for (boolean more = cursor.advance(); more; ) {
      Spelling usual = cursor.current();
      for (; more && cursor.current().hasKeyOf(usual); more = cursor.advance()) {
        frequencies[terms.size()] += cursor.current().uses();
        usual = moreUsual(usual, cursor.current());
      }
      terms.append(usual.isWord(), usual.key(), folding.inMidSentence(usual));
    }
    return new WordCounts(terms, frequencies);
  }

  /** The spelling most used in mid-sentence or, failing that, most used. */
  private static Spelling moreUsual(Spelling first, Spelling second) {
    boolean secondWins =
        second.midSentenceUses() > first.midSentenceUses()
            || (first.midSentenceUses() == 0 && second.uses() > first.uses());
    return secondWins ? second : first;
  }
}
