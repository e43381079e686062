package dev.foreword.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;

/** An HTTP response, read from a plain socket so that a test can send what no client would. */
public record Answer(int status, String head, String body) {
  public static Answer get(int port, String path, String... headers) throws IOException {
    return send(port, "GET", path, new byte[0], headers);
  }

  public static Answer post(int port, String path, String body, String... headers)
      throws IOException {
    return send(port, "POST", path, body.getBytes(UTF_8), headers);
  }

  static Answer send(int port, String method, String path, byte[] body, String... headers)
      throws IOException {
    try (Socket socket = open(port, head(method, path, body.length, headers))) {
      socket.getOutputStream().write(body);
      return read(socket);
    }
  }

  public static String head(String method, String path, int length, String... headers) {
    StringBuilder head =
        new StringBuilder(method + " " + path + " HTTP/1.1\r\nConnection: close\r\n");
    List.of(headers).forEach(header -> head.append(header).append("\r\n"));
    if (head.indexOf("\nHost:") < 0) {
      head.append("Host: 127.0.0.1\r\n");
    }
    return head + "Content-Length: " + length + "\r\n\r\n";
  }

  /** Connects to loopback, and sends the start of a request. */
  public static Socket open(int port, String start) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout(20_000);
    socket.getOutputStream().write(start.getBytes(UTF_8));
    return socket;
  }

  public static Answer read(Socket socket) throws IOException {
    String all = new String(socket.getInputStream().readAllBytes(), UTF_8);
    assertThat(all).startsWith("HTTP/1.1 ");
    int body = all.indexOf("\r\n\r\n") + 4;
    return new Answer(
        Integer.parseInt(all.substring(9, 12)), all.substring(0, body), all.substring(body));
  }

  /** The body of a success. */
  public JsonNode json() throws IOException {
    assertThat(status).as(body).isEqualTo(200);
    return parsed();
  }

  public List<String> words() throws IOException {
    return json().get("suggestions").findValuesAsText("word");
  }

  /** The message of a refusal with this status. */
  public String error(int expectedStatus) throws IOException {
    assertThat(status).as(body).isEqualTo(expectedStatus);
    assertThat(body).doesNotContain("Exception");
    return parsed().get("error").textValue();
  }

  private JsonNode parsed() throws IOException {
    assertThat(head).contains("Content-Type: application/json");
    return new ObjectMapper().readTree(body);
  }
}
