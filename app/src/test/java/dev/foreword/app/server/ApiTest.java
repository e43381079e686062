package dev.foreword.app.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApiTest {
  @TempDir static Path folder;
  private static TestServer server;

  @BeforeAll
  static void start() throws IOException {
    server = new TestServer(folder).start();
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void predictGivesThreeWordsWithTheirProbabilitiesAndContexts() throws IOException {
    Answer answer =
        server.post("/api/predict", "{\"text\": \"thanks for the\", \"explain\": true}");

    assertThat(answer.words()).hasSize(3).startsWith("marmalade", "letter");
    JsonNode best = answer.json().at("/suggestions/0");
    assertThat(best.get("probability").doubleValue()).isStrictlyBetween(0.3, 1.0);
    assertThat(best.get("context").textValue()).isEqualTo("thanks for the");
  }

  @Test
  void completeSaysWhatItReplacesInUtf16Units() throws IOException {
    Answer answer = server.post("/api/complete", "{\"text\": \"🚀 for the mar\", \"k\": 1}");

    assertThat(answer.words()).containsExactly("marmalade");
    assertThat(answer.json().get("replace")).hasToString("{\"start\":11,\"end\":14}");
    assertThat(answer.json().has("next")).isFalse();
  }

  @Test
  void completeAtACaretReplacesTheWholeWordAndOffersNoNextWord() throws IOException {
    Answer answer =
        server.post("/api/complete", "{\"text\": \"a green door\", \"caret\": 5, \"next\": true}");

    assertThat(answer.words()).contains("great");
    assertThat(answer.json().get("replace")).hasToString("{\"start\":2,\"end\":7}");
    assertThat(answer.json().get("next")).isEmpty();
  }

  @Test
  void completeAtAWordsEndCanGiveTheNextWordsToo() throws IOException {
    assertThat(
            server
                .post("/api/complete", "{\"text\": \"for the\", \"next\": true}")
                .json()
                .get("next"))
        .isEqualTo(
            server.post("/api/predict", "{\"text\": \"for the\"}").json().get("suggestions"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"text\": \"\"}",
        "{\"text\": \"a\", \"k\": null, \"unknown\": [{\"k\": 1}]}",
        "\uFEFF{\"text\": \"a\"}\r\n",
        "{\"text\": \"half \\ud83d \\u0000 \"}"
      })
  void unusualButValidBodiesAreAnswered(String body) throws IOException {
    assertThat(server.post("/api/predict", body).words()).hasSize(3);
  }

  @Test
  void curlsDefaultContentTypeIsReadAsJson() throws IOException {
    String form = "Content-Type: application/x-www-form-urlencoded";

    assertThat(server.post("/api/predict", "{\"text\": \"owls\"}", form).words())
        .startsWith("hunt");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                               | must be a JSON object
          []                               | must be a JSON object
          text=hello                       | not valid JSON
          {"text": "a"                     | not valid JSON
          {"text": "a                      | not valid JSON
          {"text":                         | not valid JSON
          {"text": "a"} {}                 | goes on
          {}                               | "text" is missing
          {"text": null}                   | "text" is missing
          {"text": 5}                      | "text" must be a string
          {"text": ["a"]}                  | "text" must be a string
          {"text": "a", "text": "b"}       | given twice
          {"text": "a", "k": "3"}          | from 1 to 100
          {"text": "a", "k": 0}            | from 1 to 100
          {"text": "a", "k": 101}          | from 1 to 100
          {"text": "a", "k": 2.5}          | from 1 to 100
          {"text": "a", "k": 4294967299}   | from 1 to 100
          {"text": "a", "caret": 2}        | from 0 to 1
          {"text": "a", "next": 1}         | true or false
          """)
  void badBodyIsNamed(String body, String cause) throws IOException {
    assertThat(server.post("/api/complete", body).error(400)).contains(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"café", "\u00ed\u00a0\u00bd", "\u00c0\u00af"})
  void invalidUtf8IsRefused(String bytes) throws IOException {
    byte[] body = ("{\"text\": \"" + bytes + "\"}").getBytes(ISO_8859_1);

    assertThat(Answer.send(server.port(), "POST", "/api/predict", body).error(400))
        .contains("UTF-8");
  }

  @Test
  void deepNestingIsRefused() throws IOException {
    String nested = "{\"text\": \"owls\", \"a\": %s}";
    assertThat(
            server.post("/api/predict", nested.formatted("[".repeat(15) + "]".repeat(15))).words())
        .isNotEmpty();
    assertThat(
            server
                .post("/api/predict", nested.formatted("[".repeat(16) + "]".repeat(16)))
                .error(400))
        .contains("nested");
    assertThat(server.post("/api/predict", "{\"a\": " + "[".repeat(100_000)).error(400))
        .contains("nested");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/api", "/api/predict/", "/absent.js", "/page/main.js", "/Api.class"})
  void unknownRouteIsNotFound(String path) throws IOException {
    assertThat(server.get(path).error(404)).contains(path);
  }

  @Test
  void wrongMethodNamesTheRightOne() throws IOException {
    Answer answer = server.get("/api/predict");

    assertThat(answer.error(405)).contains("POST");
    assertThat(answer.head()).contains("Allow: POST");
    assertThat(server.post("/", "").error(405)).contains("GET");
    assertThat(Answer.send(server.port(), "HEAD", "/health", new byte[0]).status()).isEqualTo(200);
  }

  @Test
  void withoutAProfileNothingIsLearned() throws IOException {
    assertThat(server.post("/api/learn", "{\"text\": \"a\"}").error(404)).contains("--profile");
    assertThat(server.post("/api/forget", "{\"word\": \"a\"}").error(404)).contains("--profile");
    assertThat(server.get("/api/model").json().get("profile").booleanValue()).isFalse();
  }

  @Test
  void learnedWordIsSuggestedUntilItIsForgotten(@TempDir Path own) throws IOException {
    try (TestServer personal = new TestServer(own).withProfile().start()) {
      String query = "{\"text\": \"we met Zor\"}";
      personal.post("/api/learn", "{\"text\": \"Then we met Zorblat.\"}").json();
      assertThat(personal.post("/api/complete", query).words()).contains("Zorblat");

      personal.post("/api/forget", "{\"word\": \"zorblat\"}").json();
      assertThat(personal.post("/api/complete", query).words()).doesNotContain("Zorblat");
    }
  }

  @Test
  void forgetTakesOneWordInAnyWhiteSpace(@TempDir Path own) throws IOException {
    try (TestServer personal = new TestServer(own).withProfile().start()) {
      assertThat(forget(personal, " \u00A0").error(400)).contains("empty");
      assertThat(forget(personal, "my secret").error(400))
          .contains("phrase")
          .doesNotContain("secret");

      String query = "{\"text\": \"for the mar\"}";
      assertThat(personal.post("/api/complete", query).words()).contains("marmalade");
      forget(personal, "\u00A0marmalade\u202F").json();
      assertThat(personal.post("/api/complete", query).words()).doesNotContain("marmalade");
    }
  }

  private static Answer forget(TestServer server, String word) throws IOException {
    return server.post("/api/forget", "{\"word\": \"" + word + "\"}");
  }
}
