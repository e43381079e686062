package dev.foreword.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.foreword.app.output.table.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.PreEncodedHttpField;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** The body of a response, and the headers that every response has. */
final class Reply {
  static final HttpField JSON = type("application/json");

  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'";
  private static final List<HttpField> ALWAYS =
      List.of(
          new PreEncodedHttpField("Content-Security-Policy", POLICY),
          new PreEncodedHttpField("X-Content-Type-Options", "nosniff"),
          new PreEncodedHttpField("Cross-Origin-Resource-Policy", "same-origin"),
          new PreEncodedHttpField(HttpHeader.CACHE_CONTROL, "no-store"));
  private static final JsonFactory FACTORY =
      JsonFactory.builder().enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER).build();

  static final Reply OK = json(json -> json.writeStringField("status", "ok"));

  /** Writes the fields of a JSON object. */
  interface Content {
    void writeTo(JsonGenerator json) throws IOException;
  }

  private final HttpField type;
  private final byte[] body;

  Reply(HttpField type, byte[] body) {
    this.type = type;
    this.body = body;
  }

  static HttpField type(String name) {
    return new PreEncodedHttpField(HttpHeader.CONTENT_TYPE, name);
  }

  static Reply json(Content content) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);
    try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
      json.writeStartObject();
      content.writeTo(json);
      json.writeEndObject();
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Reply(JSON, bytes.toByteArray());
  }

  /** For an answer that is made once. */
  static Reply of(Map<String, Object> fields) {
    StringWriter text = new StringWriter();
    try {
      Json.write(fields, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Reply(JSON, text.toString().getBytes(UTF_8));
  }

  static Reply error(String message) {
    return json(json -> json.writeStringField("error", message));
  }

  byte[] body() {
    return body;
  }

  void send(int status, Response response, Callback done) {
    response.setStatus(status);
    HttpFields.Mutable headers = response.getHeaders();
    headers.add(type);
    ALWAYS.forEach(headers::add);
    response.write(true, ByteBuffer.wrap(body), done);
  }
}
