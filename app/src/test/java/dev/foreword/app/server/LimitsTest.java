package dev.foreword.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class LimitsTest {
  private static final String CHUNKED =
      "POST /api/predict HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n";
  private TestServer server;

  @BeforeEach
  void prepare(@TempDir Path folder) throws IOException {
    server = new TestServer(folder);
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void bodyAtTheLimitIsServedAndOneByteMoreIsRefusedUnread() throws IOException {
    server.start();
    String body = "{\"text\": \"" + " ".repeat(Limits.BODY_BYTES - 16) + "owls\"}";

    assertThat(body).hasSize(Limits.BODY_BYTES);
    assertThat(server.post("/api/predict", body).words()).startsWith("hunt");
    assertThat(raw(Answer.head("POST", "/api/predict", body.length() + 1)).error(413))
        .contains("1048576");
  }

  @Test
  void clientThatSendsAllOfAHugeBodyStillReadsItsRefusal() throws IOException {
    assertThat(server.start().post("/api/predict", " ".repeat(20 << 20)).error(413))
        .contains("larger");
  }

  @Test
  void chunkedBodyHasTheSameLimit() throws IOException {
    server.start();

    assertThat(raw(CHUNKED + ("10000\r\n" + " ".repeat(0x10000) + "\r\n").repeat(17)).error(413))
        .contains("larger");
  }

  @Test
  void largeHeadersAreRefused() throws IOException {
    assertThat(server.start().get("/", "Cookie: " + "a".repeat(40_000)).error(431))
        .contains("larger");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hello\r\n\r\n",
        "GET / HTTP/7.0\r\n\r\n",
        "GET / HTTP/1.1\r\n\r\n",
        "GET /../openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n",
        CHUNKED + "zz\r\n"
      })
  void malformedHttpGetsAJsonError(String request) throws IOException {
    server.start();

    assertThat(raw(request).error(400)).isNotBlank();
  }

  @Test
  void silentConnectionTimesOut() throws IOException {
    server.withTimeout(Duration.ofSeconds(1)).start();

    assertThat(raw("").error(408)).contains("No whole request");
  }

  @ParameterizedTest
  @ValueSource(strings = {"GET / HTTP/1.1\r\nSlow: ", CHUNKED + "ffff\r\n"})
  void drippingBytesDoesNotHoldAConnection(String start) throws Exception {
    server.withTimeout(Duration.ofSeconds(1)).start();

    try (Socket socket = Answer.open(server.port(), start)) {
      while (socket.getInputStream().available() == 0) {
        socket.getOutputStream().write('a');
        Thread.sleep(150);
      }
      assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
          .isEqualTo("HTTP/1.1 408");
    }
  }

  @Test
  void connectionKeptAliveIsClosedWithoutAnError() throws IOException {
    server.withTimeout(Duration.ofSeconds(1)).start();

    assertThat(raw("GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n").body())
        .isEqualTo("{\"status\":\"ok\"}\n");
  }

  @Test
  void moreStalledClientsThanThreadsDoNotKeepOthersWaiting() throws IOException {
    server.withTimeout(Duration.ofMinutes(1)).start();
    List<Socket> stalled = new ArrayList<>();
    try {
      for (int i = 0; i < 250; i++) {
        stalled.add(Answer.open(server.port(), Answer.head("POST", "/api/predict", 100)));
      }
      assertThat(server.post("/api/predict", "{\"text\": \"owls\"}").words()).startsWith("hunt");
    } finally {
      for (Socket socket : stalled) {
        socket.close();
      }
    }
  }

  @Test
  void unfinishedBodiesShareOneBudgetAndSmallOnesAreStillServed() throws Exception {
    server.withTimeout(Duration.ofMinutes(1)).start();
    String start = Answer.head("POST", "/api/predict", Limits.BODY_BYTES) + " ".repeat(20_000);
    String large = "{\"text\": \"" + " ".repeat(20_000) + "owls\"}";
    List<Socket> stalled = new ArrayList<>();
    try {
      Answer answer = server.post("/api/predict", large);
      while (answer.status() == 200) {
        assertThat(stalled.size()).isLessThan(200);
        stalled.add(Answer.open(server.port(), start));
        answer = server.post("/api/predict", large);
      }
      assertThat(answer.error(503)).contains("busy");
      assertThat(server.post("/api/predict", "{\"text\": \"owls\"}").words()).startsWith("hunt");
    } finally {
      for (Socket socket : stalled) {
        socket.close();
      }
    }
    while (server.post("/api/predict", large).status() != 200) {
      Thread.sleep(20);
    }
  }

  @Test
  void aConnectionPastTheLimitWaitsItsTurn() throws IOException {
    server.withTimeout(Duration.ofMinutes(1)).start();
    String health = "GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n";
    List<Socket> open = new ArrayList<>();
    try {
      while (open.size() < Limits.CONNECTIONS) {
        open.add(Answer.open(server.port(), health));
        assertThat(open.get(open.size() - 1).getInputStream().read()).isEqualTo('H');
      }
      Socket late = Answer.open(server.port(), health);
      open.add(late);
      late.setSoTimeout(300);
      assertThatThrownBy(() -> late.getInputStream().read())
          .isInstanceOf(SocketTimeoutException.class);

      open.get(0).close();
      open.get(1).close();
      late.setSoTimeout(30_000);
      assertThat(late.getInputStream().read()).isEqualTo('H');
    } finally {
      for (Socket socket : open) {
        socket.close();
      }
    }
  }

  private Answer raw(String request) throws IOException {
    try (Socket socket = Answer.open(server.port(), request)) {
      return Answer.read(socket);
    }
  }
}
