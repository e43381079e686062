package dev.foreword.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Names here are only ever header values. Every connection goes to 127.0.0.1. */
class AccessTest {
  private static final String QUERY = "{\"text\": \"zor\"}";
  private TestServer server;

  @BeforeEach
  void prepare(@TempDir Path folder) throws IOException {
    server = new TestServer(folder).withProfile();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void onLoopbackOnlyThisMachinesNamesAreServed() throws IOException {
    server.start();

    for (String host : new String[] {"localhost:1234", "LOCALHOST", "127.0.0.1", "[::1]:80"}) {
      assertThat(server.get("/", "Host: " + host).status()).as(host).isEqualTo(200);
    }
    for (String host : new String[] {"a.example", "localhost.a.example", "127.0.0.1.a.example"}) {
      assertThat(server.get("/api/model", "Host: " + host).error(403)).contains(host);
    }
  }

  @Test
  void anotherSiteCannotWriteToTheProfile() throws IOException {
    server.start();

    for (String origin : new String[] {"https://a.example", "null", "http://127.0.0.1:1"}) {
      Answer answer = server.post("/api/learn", "{\"text\": \"zorblat\"}", "Origin: " + origin);
      assertThat(answer.error(403)).contains("--allow-origin");
      assertThat(answer.head()).doesNotContain("Access-Control");
    }
    assertThat(server.post("/api/complete", QUERY, "Origin: http://127.0.0.1").words())
        .noneMatch("zorblat"::equalsIgnoreCase);
  }

  @Test
  void allowedOriginGetsItsPreflightItsAnswersAndItsErrors() throws IOException {
    server.allowing("https://a.example").withToken("sesame").start();
    String origin = "Origin: https://a.example";
    String allowed = "Access-Control-Allow-Origin: https://a.example";

    Answer preflight = Answer.send(server.port(), "OPTIONS", "/api/predict", new byte[0], origin);
    assertThat(preflight.status()).isEqualTo(204);
    assertThat(preflight.head()).contains(allowed, "Authorization, Content-Type");
    assertThat(server.post("/api/predict", QUERY, origin, "Authorization: Bearer sesame").head())
        .contains(" 200 ", allowed);
    assertThat(server.post("/api/predict", QUERY, origin).head()).contains(" 401 ", allowed);
    assertThat(server.get("/health", "Origin: https://b.example").status()).isEqualTo(403);
  }

  @Test
  void tokenGuardsTheWholeApiButNotThePage() throws IOException {
    server.withToken("sesame").start();

    for (String route : new String[] {"predict", "complete", "learn", "forget"}) {
      assertThat(server.post("/api/" + route, QUERY).error(401)).contains("Bearer");
    }
    assertThat(server.get("/api/model", "Authorization: Bearer sesam").status()).isEqualTo(401);
    assertThat(server.get("/api/model", "Authorization: bearer sesame").status()).isEqualTo(200);
    assertThat(server.get("/").status()).isEqualTo(200);
    assertThat(server.get("/health").status()).isEqualTo(200);
  }

  @Test
  void everyAnswerHasTheStrictPolicy() throws IOException {
    server.start();

    for (String path : new String[] {"/", "/main.js", "/health", "/absent", "/%"}) {
      assertThat(server.get(path).head())
          .contains("Content-Security-Policy: default-src 'none';", "nosniff")
          .doesNotContain("unsafe", "Jetty");
    }
  }
}
