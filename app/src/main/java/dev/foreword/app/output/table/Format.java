package dev.foreword.app.output.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.OutputFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;

/** The forms in which a table can be written. None depends on the locale. */
public enum Format {
  /** Aligned columns, for people. */
  TABLE,
  /** Tab-separated under a header line, for scripts. Only a cell with a {@code "} is quoted. */
  TSV,
  /** Comma-separated under a header line, safe to open in a spreadsheet. */
  CSV,
  /** An array that holds an object for each row. */
  JSON;

  public void write(Table table, Writer out) throws IOException {
    switch (this) {
      case TABLE -> AlignedWriter.write(table, out);
      case TSV -> DelimitedWriter.writeTsv(table, out);
      case CSV -> DelimitedWriter.writeCsv(table, out);
      case JSON -> Json.write(table, out);
    }
  }

  /** Writes the table in UTF-8 to the file that will be at this path, for the caller to commit. */
  public void save(Table table, OutputFile file, Path path) {
    try (Writer out = new BufferedWriter(new OutputStreamWriter(file.stream(), UTF_8))) {
      write(table, out);
    } catch (IOException e) {
      throw FileErrors.writing(path, e);
    }
  }
}
