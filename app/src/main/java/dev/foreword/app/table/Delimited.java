package dev.foreword.app.table;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Writes TSV and CSV, a row at a time. */
final class Delimited {
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]|[\\t\\r]");

  /** Semicolons and tabs count too, because some spreadsheets split on them. */
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\r\\n]");

  private Delimited() {}

  static void writeTsv(Table table, Writer out) throws IOException {
    write(table, '\t', Cells::printable, out);
  }

  static void writeCsv(Table table, Writer out) throws IOException {
    write(table, ',', Delimited::csvField, out);
  }

  private static void write(Table table, char separator, Function<Object, String> field, Writer out)
      throws IOException {
    writeRow(table.columns(), separator, field, out);
    for (List<?> row : table.rows()) {
      writeRow(row, separator, field, out);
    }
  }

  private static void writeRow(
      List<?> row, char separator, Function<Object, String> field, Writer out) throws IOException {
    for (int i = 0; i < row.size(); i++) {
      if (i > 0) {
        out.write(separator);
      }
      out.write(field.apply(row.get(i)));
    }
    out.write('\n');
  }

  private static String csvField(Object cell) {
    String text = Cells.text(cell);
    if (cell instanceof Number) {
      return text;
    }
    // An apostrophe in front makes a spreadsheet show text that it would otherwise run.
    String inert = FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    return NEEDS_QUOTES.matcher(inert).find() ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
  }
}
