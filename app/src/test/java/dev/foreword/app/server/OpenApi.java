package dev.foreword.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Holds the OpenAPI document to a running server. */
public final class OpenApi {
  private OpenApi() {}

  /** Sends each operation's example, and checks the answer against its schema. */
  public static void assertDescribes(int port, String... headers) throws IOException {
    JsonNode document = Answer.get(port, "/openapi.json").json();
    List<String> described = new ArrayList<>();
    for (var path : document.get("paths").properties()) {
      for (var operation : path.getValue().properties()) {
        String method = operation.getKey().toUpperCase(Locale.ROOT);
        described.add(method + " " + path.getKey());
        JsonNode request = operation.getValue().at("/requestBody/content/application~1json");
        if (!request.isMissingNode()) {
          assertFits(document, request.get("schema"), request.get("example"));
        }
        byte[] body = request.path("example").toString().getBytes(UTF_8);
        JsonNode answer = Answer.send(port, method, path.getKey(), body, headers).json();
        assertFits(
            document,
            operation.getValue().at("/responses/200/content/application~1json/schema"),
            answer);
      }
    }
    assertThat(described)
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Route.values()).map(route -> route.method() + " " + route.path()).toList());
    assertThat(document.findValues("k").stream().filter(JsonNode::isObject))
        .isNotEmpty()
        .allMatch(k -> k.get("maximum").intValue() == Limits.SUGGESTIONS);
    assertThat(document.at("/info/description").textValue())
        .contains(Limits.BODY_BYTES + " bytes", Limits.NESTING + " levels");
  }

  /** Stricter than JSON Schema: a field that is not described fails too. */
  private static void assertFits(JsonNode document, JsonNode given, JsonNode value) {
    JsonNode schema =
        given.has("$ref") ? document.at(given.get("$ref").textValue().substring(1)) : given;
    String type = value.isIntegralNumber() ? "integer" : value.getNodeType().name();
    assertThat(schema.get("type").toString())
        .as("%s", value)
        .containsIgnoringCase('"' + type + '"');
    if (value.isArray()) {
      value.forEach(item -> assertFits(document, schema.get("items"), item));
    } else if (schema.has("properties")) {
      schema
          .get("required")
          .forEach(name -> assertThat(value.has(name.textValue())).as("%s", name).isTrue());
      for (var field : value.properties()) {
        assertThat(schema.get("properties").has(field.getKey())).as(field.getKey()).isTrue();
        assertFits(document, schema.get("properties").get(field.getKey()), field.getValue());
      }
    }
  }
}
