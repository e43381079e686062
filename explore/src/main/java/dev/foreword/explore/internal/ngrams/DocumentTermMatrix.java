package dev.foreword.explore.internal.ngrams;

import dev.foreword.explore.ngrams.Matrix;
import dev.foreword.explore.ngrams.MatrixSummary;
import dev.foreword.internal.vocabulary.TokenizedCorpus;

/**
 * A document-term matrix whose rows are made from the text when they are needed, and never all
 * held. Its columns are the n-grams, the most frequent first.
 */
public final class DocumentTermMatrix {
  /**
   * A column's document frequency, its number in the saved matrix, and its count and index in a
   * row.
   */
  private static final int COLUMN_BYTES = 24;

  private final TokenizedCorpus text;
  private final RankedNgrams terms;
  private final boolean byLine;
  private final int files;

  /** For each column, the number of documents that hold it. */
  private final int[] documentFrequencies;

  private long documents;

  /** The ranking must hold every n-gram of the text, and stay open while this is used. */
  public DocumentTermMatrix(
      TokenizedCorpus text, RankedNgrams terms, Matrix.Documents unit, int files) {
    this.text = text;
    this.terms = terms;
    this.byLine = unit == Matrix.Documents.LINES;
    this.files = files;
    this.documentFrequencies = new int[ColumnIndex.count(terms)];
    forEachRow(
        (present, size, counts, words) -> {
          documents++;
          for (int i = 0; i < size; i++) {
            documentFrequencies[present[i]]++;
          }
        });
  }

  /** The memory that a matrix of so many n-grams takes, while it is measured and saved. */
  public static long bytes(int n, long ngrams) {
    return ColumnIndex.bytes(n, ngrams) + ngrams * COLUMN_BYTES;
  }

  /** The size of the matrix once the terms that are too sparse have gone. */
  public MatrixSummary.Shape shape(double sparse) {
    long kept = 0;
    long entries = 0;
    for (int column = 0; column < documentFrequencies.length; column++) {
      if (keeps(column, sparse)) {
        kept++;
        entries += documentFrequencies[column];
      }
    }
    return new MatrixSummary.Shape(documents, kept, entries);
  }

  /** The arithmetic is that of R's tm, so that a term exactly at the limit is treated the same. */
  boolean keeps(int column, double sparse) {
    return documentFrequencies[column] > (double) documents * (1 - sparse);
  }

  RankedNgrams terms() {
    return terms;
  }

  void forEachRow(DocumentRows.RowVisitor rows) {
    if (byLine) {
      DocumentRows.ofLines(text, terms, rows);
    } else {
      DocumentRows.ofFiles(text, terms, files, rows);
    }
  }
}
