package dev.foreword.internal.gridsearch;

import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.Arrays;

/** The memory that tuning takes, by rules of thumb from prose. */
public record MemoryEstimate(int heldOutWords) implements TokenizedCorpus.MemoryRequirement {
  /** A term's tables in each of two corpus subsets, and its hash. */
  private static final int SUBSET_TERM_BYTES = 40;

  /** A candidate's own tables by term, and those of the thread that writes it. */
  private static final int CANDIDATE_TERM_BYTES = 80;

  /** A held-out word's contexts, its text in the sample, and each candidate's result for it. */
  private static final int HELD_OUT_WORD_BYTES = 700;

  /** For the examples that the ranker is fitted on. A held-out word seldom takes more than 3 kB. */
  static final long FITTING_BYTES = 40_000_000;

  @Override
  public long bytes(long terms, long textBytesOfTerms, long tokens) {
    // The contexts are freed before the ranker is fitted.
    long comparing = heldOut(tokens) * HELD_OUT_WORD_BYTES;
    long fitting = Math.min(FITTING_BYTES, heldOut(tokens) * 3000);
    return 2 * textBytesOfTerms
        + terms * SUBSET_TERM_BYTES
        + Math.max(comparing, fitting)
        + candidateBytes(terms, tokens);
  }

  /** How many candidates can be measured at once. Memory for one is already reserved. */
  public int threads(int wanted, TokenizedCorpus text) {
    long tokens = Arrays.stream(text.frequencies()).sum();
    long room = text.workspace().allocateThreads(1, 0).bufferBytes();
    return (int) Math.min(wanted, 1 + room / candidateBytes(text.terms().size(), tokens));
  }

  /** It holds every follower of the held-out contexts, which grow with both texts. */
  private long candidateBytes(long terms, long tokens) {
    double model = 5 * Math.pow((double) tokens, 0.75) * Math.pow((double) heldOut(tokens), 0.3);
    return (long) model + terms * CANDIDATE_TERM_BYTES;
  }

  private long heldOut(long tokens) {
    return Math.min(heldOutWords, tokens / 10);
  }
}
