package dev.foreword.app.output.table;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;

/** Writes columns for people to read: text to the left, numbers to the right. */
final class AlignedWriter {
  private static final int GAP = 2;
  private static final int FIRST_MARK = 0x300;

  /** The widths fit this many rows. Further rows are streamed, and a wider cell sticks out. */
  private static final int MEASURED_ROWS = 100_000;

  private AlignedWriter() {}

  static void write(Table table, Writer out) throws IOException {
    int[] widths = new int[table.columns().size()];
    boolean[] numeric = new boolean[widths.length];
    List<List<?>> rows = new ArrayList<>();
    rows.add(table.columns());
    Iterator<? extends List<?>> rest = table.rows().iterator();
    while (rest.hasNext() && rows.size() <= MEASURED_ROWS) {
      rows.add(rest.next());
    }
    for (List<?> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], width(shown(row.get(i))));
        numeric[i] |= row.get(i) instanceof Number;
      }
    }
    BiConsumer<List<?>, StringBuilder> line = (row, text) -> append(row, widths, numeric, text);
    RowWriter.write(rows.iterator(), line, out);
    RowWriter.write(rest, line, out);
  }

  private static void append(List<?> row, int[] widths, boolean[] numeric, StringBuilder text) {
    int start = text.length();
    int spaces = 0;
    for (int i = 0; i < widths.length; i++) {
      String cell = shown(row.get(i));
      int padding = Math.max(0, widths[i] - width(cell));
      text.append(" ".repeat(numeric[i] ? spaces + padding : spaces)).append(cell);
      spaces = numeric[i] ? GAP : padding + GAP;
    }
    while (text.length() > start && Character.isWhitespace(text.charAt(text.length() - 1))) {
      text.setLength(text.length() - 1);
    }
  }

  private static String shown(Object cell) {
    String text = Cells.printable(cell);
    if (cell instanceof Long || cell instanceof Integer) {
      for (int at = text.length() - 3; at > 0 && text.charAt(at - 1) != '-'; at -= 3) {
        text = text.substring(0, at) + ',' + text.substring(at);
      }
    }
    return text;
  }

  /** A combining mark shares the column of the letter before it. */
  private static int width(String text) {
    int width = 0;
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      width += c >= FIRST_MARK && Character.getType(c) == Character.NON_SPACING_MARK ? 0 : 1;
      at += Character.charCount(c);
    }
    return width;
  }
}
