package dev.foreword.explore.ngrams;

import dev.foreword.explore.clean.CleaningCounts;

/**
 * A document-term matrix in figures.
 *
 * @param whole with every term
 * @param kept without the sparse terms, as it is saved
 * @param cleaning what cleaning did to the text
 */
public record MatrixSummary(Shape whole, Shape kept, CleaningCounts cleaning) {
  /** The rows, the columns, and the cells that are not zero. */
  public record Shape(long documents, long terms, long entries) {
    /** The share of the cells that are zero, from 0 to 1. Without cells it is 1, as in tm. */
    public double sparsity() {
      return entries == 0 ? 1 : 1 - (double) entries / ((double) documents * (double) terms);
    }
  }
}
