package dev.foreword.app.table;

import java.io.IOException;
import java.io.Writer;

/** The forms in which a table can be written. None depends on the locale. */
public enum Format {
  /** Aligned columns, for people. */
  TABLE,
  /** Tab-separated under a header line, with no quoting, for scripts. */
  TSV,
  /** Comma-separated under a header line, safe to open in a spreadsheet. */
  CSV,
  /** An array that holds an object for each row. */
  JSON;

  public void write(Table table, Writer out) throws IOException {
    switch (this) {
      case TABLE -> Aligned.write(table, out);
      case TSV -> Delimited.writeTsv(table, out);
      case CSV -> Delimited.writeCsv(table, out);
      case JSON -> Json.write(table, out);
    }
  }
}
