package dev.foreword.explore.internal.clean;

import static dev.foreword.internal.vocabulary.CorpusSubset.DROPPED;

import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.Step;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.CorpusSubset;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.Set;

/**
 * A text that was read once, with its stop words and without them. If it has none, the two are the
 * same object.
 *
 * @param terms the stop words that occur, as they are cleaned
 */
public record StopWordVariants(TokenizedCorpus with, TokenizedCorpus without, Set<String> terms) {
  /** Precedes each stop word in a marked text. Cleaning has no other use for this id. */
  static final int MARK = Term.BOUNDARY;

  /** A term's tables in one copy of the text, while that is made. */
  private static final int COPY_TERM_BYTES = 36;

  /** Stemming and transliteration can give a stop word and another word the same term. */
  static boolean needMarks(Cleaning cleaning) {
    return cleaning.takes(Step.STOP_WORDS)
        || cleaning.takes(Step.STEM)
        || cleaning.takes(Step.ASCII);
  }

  /** The memory that the copies take, besides their blocks. */
  static long bytes(Cleaning cleaning, long terms, long textBytesOfTerms) {
    return (needMarks(cleaning) ? 2 : 1) * (textBytesOfTerms + terms * COPY_TERM_BYTES);
  }

  /** Takes the text as it was read: with its stop words, marked if they {@link #needMarks}. */
  static StopWordVariants of(
      TokenizedCorpus text, Set<String> terms, Cleaning cleaning, int threads) {
    if (terms.isEmpty()) {
      return new StopWordVariants(text, text, terms);
    }
    int removed = cleaning.joinsGaps() ? DROPPED : Term.GAP;
    if (needMarks(cleaning)) {
      return new StopWordVariants(
          CorpusSubset.mapped(text, (ids, at) -> ids[at] == MARK ? DROPPED : ids[at], threads),
          CorpusSubset.mapped(
              text,
              (ids, at) -> ids[at] == MARK ? removed : ids[at - 1] == MARK ? DROPPED : ids[at],
              threads),
          terms);
    }
    int[] newIds = new int[text.terms().size()];
    for (int id = Term.RESERVED.size(); id < newIds.length; id++) {
      newIds[id] = terms.contains(text.terms().spelling(id)) ? removed : id;
    }
    CorpusSubset.TokenMap map = (ids, at) -> unlessSecondGap(newIds[ids[at - 1]], newIds[ids[at]]);
    return new StopWordVariants(text, CorpusSubset.mapped(text, map, threads), terms);
  }

  /**
   * Drops a gap that follows another, without a branch, since a shorter text is quicker to count.
   */
  private static int unlessSecondGap(int previous, int id) {
    int zeroIfBothGaps = (previous & Integer.MAX_VALUE) | id;
    return id | ((zeroIfBothGaps - 1) >> 31);
  }
}
