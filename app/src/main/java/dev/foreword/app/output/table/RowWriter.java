package dev.foreword.app.output.table;

import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;

/** Writes a line for each row, many at a time, since each call to a writer takes a lock. */
final class RowWriter {
  private static final int BATCH_LENGTH = 1 << 12;

  private RowWriter() {}

  static void write(
      Iterator<? extends List<?>> rows, BiConsumer<List<?>, StringBuilder> line, Writer out)
      throws IOException {
    while (rows.hasNext()) {
      // A new one, or a single wide character would widen all the batches after it.
      StringBuilder batch = new StringBuilder(2 * BATCH_LENGTH);
      while (batch.length() < BATCH_LENGTH && rows.hasNext()) {
        line.accept(rows.next(), batch);
        batch.append('\n');
      }
      out.append(batch);
    }
  }
}
