package dev.foreword.app.output.table;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Writes TSV and CSV, a row at a time. */
final class DelimitedWriter {
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]|[\\t\\r]");

  private DelimitedWriter() {}

  static void writeTsv(Table table, Writer out) throws IOException {
    write(table, '\t', DelimitedWriter::tsvField, out);
  }

  static void writeCsv(Table table, Writer out) throws IOException {
    write(table, ',', DelimitedWriter::csvField, out);
  }

  private static void write(Table table, char separator, Function<Object, String> field, Writer out)
      throws IOException {
    BiConsumer<List<?>, StringBuilder> line =
        (row, text) -> {
          for (int i = 0; i < row.size(); i++) {
            (i == 0 ? text : text.append(separator)).append(field.apply(row.get(i)));
          }
        };
    RowWriter.write(List.of(table.columns()).iterator(), line, out);
    RowWriter.write(table.rows().iterator(), line, out);
  }

  /** Readers of TSV take a bare double quote as the start of a field that spans rows. */
  private static String tsvField(Object cell) {
    String text = Cells.printable(cell);
    return text.indexOf('"') < 0 ? text : quoted(text);
  }

  private static String quoted(String text) {
    return '"' + text.replace("\"", "\"\"") + '"';
  }

  private static String csvField(Object cell) {
    String text = Cells.text(cell);
    if (cell instanceof Number || text.isEmpty()) {
      return text;
    }
    // An apostrophe in front makes a spreadsheet show text that it would otherwise run.
    boolean isFormula = !Character.isLetter(text.charAt(0)) && FORMULA.matcher(text).lookingAt();
    String inert = isFormula ? "'" + text : text;
    return needsQuotes(inert) ? quoted(inert) : inert;
  }

  /** Semicolons and tabs count too, because some spreadsheets split on them. */
  private static boolean needsQuotes(String text) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '"' || c == ',' || c == ';' || c == '\t' || c == '\r' || c == '\n') {
        return true;
      }
    }
    return false;
  }
}
