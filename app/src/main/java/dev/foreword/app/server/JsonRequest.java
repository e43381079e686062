package dev.foreword.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.eclipse.jetty.http.HttpStatus.BAD_REQUEST_400;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.HashMap;
import java.util.Map;

/** The fields of a request's JSON object. A null counts as absent; unknown fields are ignored. */
final class JsonRequest {
  private static final String EXAMPLE = "{\"text\": \"thanks for the\"}";
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxNestingDepth(Limits.NESTING).build())
          .build();

  /** Strings, integers and booleans. Any other value is held as its first token. */
  private final Map<String, Object> values = new HashMap<>();

  /** Reads the bytes as JSON, whatever content type they were sent with. */
  JsonRequest(byte[] body) {
    try (JsonParser json = parser(body)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        throw bad("The body must be a JSON object, such as " + EXAMPLE + ".");
      }
      for (String name; (name = json.nextFieldName()) != null; ) {
        if (values.put(name, nextValue(json)) != null) {
          throw bad("The field \"" + name + "\" is given twice.");
        }
      }
      if (json.nextToken() != null) {
        throw bad("The body goes on after its JSON object.");
      }
    } catch (CharacterCodingException e) {
      throw bad("The body is not valid UTF-8.");
    } catch (StreamConstraintsException e) {
      throw bad(
          "The JSON is nested more than "
              + Limits.NESTING
              + " deep, or has a name or number of absurd length.");
    } catch (JsonProcessingException e) {
      String place =
          e.getLocation() == null ? "" : " near character " + e.getLocation().getCharOffset();
      throw bad("The body is not valid JSON" + place + ". It should look like " + EXAMPLE + ".");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Decodes first, because Jackson would guess at other encodings and pass some invalid UTF-8. */
  private static JsonParser parser(byte[] body) throws IOException {
    CharBuffer text = UTF_8.newDecoder().decode(ByteBuffer.wrap(body));
    int start = text.hasRemaining() && text.get(0) == '\uFEFF' ? 1 : 0;
    return FACTORY.createParser(text.array(), start, text.limit() - start);
  }

  private static Object nextValue(JsonParser json) throws IOException {
    JsonToken token = json.nextToken();
    json.skipChildren();
    return switch (token) {
      case VALUE_STRING -> json.getText();
      case VALUE_NUMBER_INT -> json.getNumberValue();
      case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
      default -> token;
    };
  }

  String string(String name) {
    if (values.get(name) instanceof String string) {
      return string;
    }
    throw bad("The field \"" + name + (has(name) ? "\" must be a string." : "\" is missing."));
  }

  String string(String name, String defaultValue) {
    return has(name) ? string(name) : defaultValue;
  }

  int integer(String name, int min, int max, int defaultValue) {
    if (values.get(name) instanceof Integer number && number >= min && number <= max) {
      return number;
    }
    if (has(name)) {
      throw bad(
          "The field \"" + name + "\" must be a whole number from " + min + " to " + max + ".");
    }
    return defaultValue;
  }

  boolean flag(String name) {
    if (values.get(name) instanceof Boolean flag) {
      return flag;
    }
    if (has(name)) {
      throw bad("The field \"" + name + "\" must be true or false.");
    }
    return false;
  }

  private boolean has(String name) {
    return !JsonToken.VALUE_NULL.equals(values.getOrDefault(name, JsonToken.VALUE_NULL));
  }

  private static HttpError bad(String message) {
    return new HttpError(BAD_REQUEST_400, message);
  }
}
