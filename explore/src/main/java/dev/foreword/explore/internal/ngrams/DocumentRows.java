package dev.foreword.explore.internal.ngrams;

import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.TokenBlock;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.Arrays;

/** Counts a ranking's n-grams in each line or file of a text, one document at a time. */
final class DocumentRows {
  /** Receives the rows in order. */
  interface RowVisitor {
    /**
     * A document's terms, in the order that they first occur, and its counts by column.
     *
     * @param words the length of the document
     */
    void row(int[] columns, int size, long[] counts, long words);
  }

  private final RowVisitor rows;
  private final long[] counts;
  private int[] present = {};
  private int size;
  private long words;

  private DocumentRows(RankedNgrams terms, RowVisitor rows) {
    this.rows = rows;
    this.counts = new long[(int) terms.size()];
  }

  static void ofLines(TokenizedCorpus text, RankedNgrams terms, RowVisitor rows) {
    new DocumentRows(terms, rows).read(text, new ColumnIndex(terms), true, 0);
  }

  static void ofFiles(TokenizedCorpus text, RankedNgrams terms, int files, RowVisitor rows) {
    new DocumentRows(terms, rows).read(text, new ColumnIndex(terms), false, files);
  }

  private void read(TokenizedCorpus text, ColumnIndex columns, boolean byLine, int files) {
    int[] found = ColumnIndex.forOneBlock();
    int file = 0;
    for (TokenBlock block : text.blocks()) {
      Workers.stopIfInterrupted();
      int[] tokens = block.tokens();
      columns.find(tokens, found);
      int from = TokenBlock.OVERLAP;
      if (byLine) {
        for (int lineEnd : block.lineEnds()) {
          add(tokens, found, from, lineEnd);
          end();
          from = lineEnd;
        }
      }
      for (; !byLine && file < block.file(); file++) {
        end();
      }
      add(tokens, found, from, tokens.length);
    }
    for (; file < files; file++) {
      end();
    }
  }

  private void add(int[] tokens, int[] found, int from, int to) {
    if (present.length < size + to - from) {
      present = Arrays.copyOf(present, 2 * (size + to - from));
    }
    for (int at = from; at < to; at++) {
      words += Integer.signum(tokens[at] - Term.GAP);
      int column = found[at];
      if (column != ColumnIndex.NONE) {
        present[size] = column;
        size += (int) ((counts[column]++ - 1) >>> 63); // 1 at the first occurrence, with no branch
      }
    }
  }

  private void end() {
    rows.row(present, size, counts, words);
    for (int i = 0; i < size; i++) {
      counts[present[i]] = 0;
    }
    size = 0;
    words = 0;
  }
}
