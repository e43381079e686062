package dev.foreword.app.table;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes columns for people to read: text to the left, numbers to the right. */
final class Aligned {
  private static final String GAP = "  ";

  private Aligned() {}

  static void write(Table table, Writer out) throws IOException {
    int[] widths = new int[table.columns().size()];
    boolean[] numeric = new boolean[widths.length];
    List<List<?>> rows = new ArrayList<>();
    rows.add(table.columns());
    table.rows().forEach(rows::add);
    for (List<?> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], width(shown(row.get(i))));
        numeric[i] |= row.get(i) instanceof Number;
      }
    }
    for (List<?> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        String cell = shown(row.get(i));
        String padding = " ".repeat(widths[i] - width(cell));
        line.append(numeric[i] ? padding + cell : cell + padding).append(GAP);
      }
      out.write(line.toString().stripTrailing() + "\n");
    }
  }

  private static String shown(Object cell) {
    return cell instanceof Long || cell instanceof Integer
        ? String.format(Locale.ROOT, "%,d", ((Number) cell).longValue())
        : Cells.printable(cell);
  }

  /** A combining mark shares the column of the letter before it. */
  private static int width(String text) {
    return (int)
        text.codePoints().filter(c -> Character.getType(c) != Character.NON_SPACING_MARK).count();
  }
}
