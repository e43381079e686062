package dev.foreword.explore.ngrams;

import dev.foreword.count.TokenBlock;
import dev.foreword.count.TokenizedCorpus;
import dev.foreword.work.Workers;
import java.util.Arrays;

/**
 * A document-term matrix whose rows are made from the text when they are needed, and never all
 * held. Its columns are the n-grams, the most frequent first. Internal.
 */
public final class DocumentTerms {
  /** Hears the rows in order. */
  interface Rows {
    /** A document's terms, in the order that they first occur, and its counts by column. */
    void row(int[] columns, int size, long[] counts);
  }

  /** A column's documents, its number in the saved matrix, and its count and place in a row. */
  private static final int COLUMN_BYTES = 24;

  private final TokenizedCorpus text;
  private final Ranking terms;
  private final Columns columns;
  private final boolean byLine;
  private final int files;

  /** For each column, the number of documents that hold it. */
  private final int[] holders;

  private long documents;

  /** The ranking must hold every n-gram of the text, and stay open while this is used. */
  public DocumentTerms(TokenizedCorpus text, Ranking terms, Matrix.Documents unit, int files) {
    this.text = text;
    this.terms = terms;
    this.columns = new Columns(terms);
    this.byLine = unit == Matrix.Documents.LINES;
    this.files = files;
    this.holders = new int[(int) terms.size()];
    forEachRow(
        (present, size, counts) -> {
          documents++;
          for (int i = 0; i < size; i++) {
            holders[present[i]]++;
          }
        });
  }

  /** The memory that a matrix of so many n-grams takes, while it is measured and saved. */
  public static long bytes(int n, long ngrams) {
    return Columns.bytes(n, ngrams) + ngrams * COLUMN_BYTES;
  }

  /** The size of the matrix once the terms that are too sparse have gone. */
  public MatrixSummary.Shape shape(double sparse) {
    long kept = 0;
    long entries = 0;
    for (int column = 0; column < holders.length; column++) {
      if (keeps(column, sparse)) {
        kept++;
        entries += holders[column];
      }
    }
    return new MatrixSummary.Shape(documents, kept, entries);
  }

  /** The arithmetic is tm's, so that a term on the edge falls the same way. */
  boolean keeps(int column, double sparse) {
    return holders[column] > (double) documents * (1 - sparse);
  }

  Ranking terms() {
    return terms;
  }

  void forEachRow(Rows rows) {
    Row row = new Row(rows);
    int[] found = Columns.forOneBlock();
    int file = 0;
    for (TokenBlock block : text.blocks()) {
      Workers.stopIfInterrupted();
      columns.find(block.tokens(), found);
      int from = TokenBlock.LEAD;
      if (byLine) {
        for (int lineEnd : block.lineEnds()) {
          row.add(found, from, lineEnd);
          row.end();
          from = lineEnd;
        }
      }
      for (; !byLine && file < block.file(); file++) {
        row.end();
      }
      row.add(found, from, block.tokens().length);
    }
    for (; !byLine && file < files; file++) {
      row.end();
    }
  }

  private final class Row {
    private final Rows rows;
    private final long[] counts = new long[holders.length];
    private int[] present = {};
    private int size;

    Row(Rows rows) {
      this.rows = rows;
    }

    void add(int[] found, int from, int to) {
      if (present.length < size + to - from) {
        present = Arrays.copyOf(present, 2 * (size + to - from));
      }
      for (int at = from; at < to; at++) {
        int column = found[at];
        if (column != Columns.NONE) {
          present[size] = column;
          size += (int) ((counts[column]++ - 1) >>> 63); // 1 at the first use, with no branch
        }
      }
    }

    void end() {
      rows.row(present, size, counts);
      for (int i = 0; i < size; i++) {
        counts[present[i]] = 0;
      }
      size = 0;
    }
  }
}
