package dev.foreword.app.table;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;

/** Writes columns for people to read: text to the left, numbers to the right. */
final class Aligned {
  private static final String GAP = "  ";

  /** The widths fit this many rows. Further rows are streamed, and a wider cell sticks out. */
  private static final int MEASURED_ROWS = 100_000;

  private Aligned() {}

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
    for (List<?> row : rows) {
      out.write(line(row, widths, numeric));
    }
    while (rest.hasNext()) {
      out.write(line(rest.next(), widths, numeric));
    }
  }

  private static String line(List<?> row, int[] widths, boolean[] numeric) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < widths.length; i++) {
      String cell = shown(row.get(i));
      String padding = " ".repeat(Math.max(0, widths[i] - width(cell)));
      line.append(numeric[i] ? padding : "").append(cell);
      line.append(numeric[i] ? "" : padding).append(GAP);
    }
    return line.toString().stripTrailing() + "\n";
  }

  private static String shown(Object cell) {
    boolean whole = cell instanceof Long || cell instanceof Integer;
    return whole && Math.abs(((Number) cell).doubleValue()) >= 1000
        ? String.format(Locale.ROOT, "%,d", ((Number) cell).longValue())
        : Cells.printable(cell);
  }

  /** A combining mark shares the column of the letter before it. */
  private static int width(String text) {
    return (int)
        text.codePoints().filter(c -> Character.getType(c) != Character.NON_SPACING_MARK).count();
  }
}
