package dev.foreword.app.output.table;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a result as one line of JSON. */
public final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

  private Json() {}

  /**
   * Takes tables, maps, lists, numbers, booleans and text, nested in any way. JSON has no infinite
   * numbers, so those become null.
   */
  public static void write(Object value, Writer out) throws IOException {
    try (JsonGenerator json = FACTORY.createGenerator(out)) {
      writeValue(value, json);
      json.writeRaw('\n');
    }
  }

  private static void writeValue(Object value, JsonGenerator json) throws IOException {
    if (value instanceof Table table) {
      writeRows(table, json);
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (var entry : map.entrySet()) {
        json.writeFieldName(entry.getKey().toString());
        writeValue(entry.getValue(), json);
      }
      json.writeEndObject();
    } else if (value instanceof List<?> list) {
      json.writeStartArray();
      for (Object element : list) {
        writeValue(element, json);
      }
      json.writeEndArray();
    } else if (value instanceof Number number) {
      json.writeRawValue(Double.isFinite(number.doubleValue()) ? Cells.text(number) : "null");
    } else if (value instanceof Optional<?> optional) {
      json.writeString(optional.map(Object::toString).orElse(null));
    } else if (value instanceof Boolean truth) {
      json.writeBoolean(truth);
    } else {
      json.writeString(value.toString());
    }
  }

  private static void writeRows(Table table, JsonGenerator json) throws IOException {
    json.writeStartArray();
    for (List<?> row : table.rows()) {
      json.writeStartObject();
      for (int i = 0; i < row.size(); i++) {
        json.writeFieldName(table.columns().get(i));
        writeValue(row.get(i), json);
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
