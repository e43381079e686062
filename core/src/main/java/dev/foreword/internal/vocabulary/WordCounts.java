package dev.foreword.internal.vocabulary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.token.CaseFolding;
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
      frequencies[id] = merged.reservedCounts(id);
    }
    SortedSpellings.Cursor cursor = merged.cursor();
    for (boolean more = cursor.advance(); more; ) {
      Spelling usual = cursor.current();
      for (; more && cursor.current().hasKeyOf(usual); more = cursor.advance()) {
        frequencies[terms.size()] += cursor.current().count();
        usual = preferred(usual, cursor.current());
      }
      terms.append(usual.isWord(), usual.key(), inMidSentence(usual, folding));
    }
    return new WordCounts(terms, frequencies);
  }

  /** A word that was only seen at the start of sentences may owe its capital to that. */
  private static byte[] inMidSentence(Spelling usual, CaseFolding folding) {
    if (usual.midSentenceCount() > 0 || !folding.foldsCase()) {
      return usual.written();
    }
    String written = new String(usual.written(), UTF_8);
    return folding.language().withoutOpeningCapital(written).getBytes(UTF_8);
  }

  /** The spelling that is more frequent in mid-sentence or, failing that, overall. */
  private static Spelling preferred(Spelling first, Spelling second) {
    boolean secondWins =
        second.midSentenceCount() > first.midSentenceCount()
            || (first.midSentenceCount() == 0 && second.count() > first.count());
    return secondWins ? second : first;
  }
}
