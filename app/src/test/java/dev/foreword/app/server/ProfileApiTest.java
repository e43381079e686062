package dev.foreword.app.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileApiTest {
  @TempDir Path folder;
  private TestServer server;

  @BeforeEach
  void start() throws IOException {
    server = new TestServer(folder).withProfile().start();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private Answer post(String route, String body) throws IOException {
    return server.post("/api/" + route, body.replace('\'', '"'));
  }

  private String stored() throws IOException {
    return Files.readString(folder.resolve("profile"), ISO_8859_1);
  }

  @Test
  void aRestartChangesNeitherTheProfilesIdNorItsAnswers() throws IOException {
    Answer before = server.get("/api/model");
    JsonNode answer = post("learn", "{'text': 'Ask Zorblat.', 'id': 'a'}").json();
    stop();
    start();
    Answer after = server.get("/api/model");

    assertThat(after.json().get("profileId")).isEqualTo(before.json().get("profileId"));
    assertThat(post("learn", "{'text': 'Ask Zorblat.', 'id': 'a'}").json()).isEqualTo(answer);
    post("learn", "{'text': 'Ask Zorblat.', 'profileId': 'other'}").error(409);
    assertThat(post("forget", "{'word': 'zorblat'}").json().get("uses").intValue()).isOne();
  }

  @Test
  void aReplacedSentenceLeavesTheFile() throws IOException {
    post("learn", "{'text': 'Ask Zorblta. Then Quux.'}").json();
    post("learn", "{'text': 'Ask Zorblat.', 'replaces': 'Ask Zorblta.\\nNever said.'}").json();

    assertThat(stored()).contains("Zorblat", "Quux").doesNotContain("Zorblta");
  }

  @Test
  void forgettingIsListedAndCanBeUndoneOnce() throws IOException {
    post("learn", "{'text': 'Ask Zorblat. Tell Zorblat.'}").json();
    post("forget", "{'word': 'Zorblat'}").json();
    post("forget", "{'word': 'Zorblat'}").json();
    assertThat(stored()).doesNotContain("Zorblat");
    JsonNode rules = server.get("/api/rules").json();
    assertThat(rules.get("forgotten")).hasToString("[\"Zorblat\"]");
    assertThat(rules.get("restorable")).isEqualTo(rules.get("forgotten"));

    assertThat(post("unblock", "{'word': 'zorblat'}").json().get("uses").intValue()).isEqualTo(2);
    assertThat(post("predict", "{'text': 'Tell'}").words()).contains("Zorblat");
    assertThat(post("unblock", "{'word': 'zorblat'}").json())
        .hasToString("{\"restored\":false,\"uses\":0}");
  }

  @Test
  void afterARestartOnlyTheModelsForgottenWordsHaveNames() throws IOException {
    post("forget", "{'word': 'Zorblat'}").json();
    post("forget", "{'word': 'marmalade'}").json();
    post("forget", "{'word': 'letter'}").json();
    post("unblock", "{'word': 'letter'}").json();
    server.profile().allow(List.of("damn"));
    stop();
    start();

    JsonNode rules = server.get("/api/rules").json();
    assertThat(rules.get("forgotten")).hasToString("[\"marmalade\"]");
    assertThat(rules.get("forgottenCount").intValue()).isEqualTo(2);
    assertThat(rules.get("allowed")).hasToString("[\"damn\"]");
  }

  @Test
  void aFullProfileRefusesTextUnlessItMayDropTheOldest() throws IOException {
    // A profile holds two million tokens, and the end of a sentence is one of them.
    server.profile().learn("a b c d e f g h i\n".repeat(200_000));
    String before = stored();

    assertThat(post("learn", "{'text': 'Ask Zorblat.', 'id': 'a'}").error(422))
        .contains("nothing was learned", "dropOldest");
    assertThat(stored()).isEqualTo(before);

    JsonNode result =
        post("learn", "{'text': 'Ask Zorblat.', 'id': 'a', 'dropOldest': true}").json();
    assertThat(server.profile().info().words())
        .isEqualTo(1_800_000 + 2 - result.get("dropped").intValue())
        .isLessThan(1_800_000);
  }
}
