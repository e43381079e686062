package dev.foreword.explore.ngrams;

import dev.foreword.ForewordException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a document-term matrix is made.
 *
 * @param documents what a row is
 * @param sparse as in tm's {@code removeSparseTerms}, a term stays only if the share of documents
 *     without it is below this; 1 keeps every term
 * @param file where to save the matrix in Matrix Market form, or null to save nothing
 */
public record Matrix(Documents documents, double sparse, @Nullable Path file) {
  /** What a row of the matrix is. */
  public enum Documents {
    /** Every line of every file, in order, with the empty ones. */
    LINES,
    FILES
  }

  /** Checks the share. */
  public Matrix {
    if (!(sparse > 0 && sparse <= 1)) {
      throw new ForewordException(
          "The sparsity must be above 0 and at most 1, not " + sparse + ".");
    }
  }

  /** A matrix of every term, which is not saved. */
  public static Matrix of(Documents documents) {
    return new Matrix(documents, 1, null);
  }

  public Matrix withoutSparseTerms(double sparse) {
    return new Matrix(documents, sparse, file);
  }

  public Matrix savedAs(Path file) {
    return new Matrix(documents, sparse, file);
  }

  /**
   * The files that are written. Beside {@code dtm.mtx}, {@code dtm.terms.txt} names the columns
   * and, when documents are files, {@code dtm.documents.txt} names the rows.
   */
  public List<Path> outputs() {
    if (file == null) {
      return List.of();
    }
    String stem = String.valueOf(file.getFileName()).replaceFirst("\\.mtx$", "");
    Path terms = file.resolveSibling(stem + ".terms.txt");
    return documents == Documents.LINES
        ? List.of(file, terms)
        : List.of(file, terms, file.resolveSibling(stem + ".documents.txt"));
  }
}
