package dev.foreword.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.eclipse.jetty.http.HttpStatus.OK_200;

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

/** A response's status and body, and the headers that every response has. */
final class Reply {
  static final HttpField JSON = type("application/json");

  private static final String CONTENT_SECURITY_POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'";
  private static final List<HttpField> COMMON_HEADERS =
      List.of(
          new PreEncodedHttpField("Content-Security-Policy", CONTENT_SECURITY_POLICY),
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

  private final int status;
  private final HttpField type;
  private final byte[] body;

  Reply(int status, HttpField type, byte[] body) {
    this.status = status;
    this.type = type;
    this.body = body;
  }

  static HttpField type(String name) {
    return new PreEncodedHttpField(HttpHeader.CONTENT_TYPE, name);
  }

  static Reply json(Content content) {
    return json(OK_200, content);
  }

  static Reply json(int status, Content content) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(0);
    try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
      json.writeStartObject();
      content.writeTo(json);
      json.writeEndObject();
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Reply(status, JSON, bytes.toByteArray());
  }

  /** Slower than {@link #json}, so not for queries. */
  static Reply of(Map<String, Object> fields) {
    StringWriter text = new StringWriter();
    try {
      Json.write(fields, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Reply(OK_200, JSON, text.toString().getBytes(UTF_8));
  }

  static Reply error(int status, String message) {
    return json(status, json -> json.writeStringField("error", message));
  }

  byte[] body() {
    return body;
  }

  void send(Response response, Callback done) {
    response.setStatus(status);
    HttpFields.Mutable headers = response.getHeaders();
    headers.add(type);
    COMMON_HEADERS.forEach(headers::add);
    response.write(true, ByteBuffer.wrap(body), done);
  }
}
