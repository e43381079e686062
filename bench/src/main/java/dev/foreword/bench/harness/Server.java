package dev.foreword.bench.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.List;

/** A running {@code foreword serve}, and a client that asks it one thing at a time. */
public final class Server implements AutoCloseable {
  private final Process process;
  private final URI address;

  public Server(Workspace work, List<?> options) throws IOException {
    List<Object> words = new ArrayList<>(List.of("serve", "--port", 0));
    words.addAll(options);
    process = work.command(words.toArray()).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String line = process.inputReader(UTF_8).readLine();
    if (line == null) {
      throw new IOException("The server did not start");
    }
    address = URI.create(line);
  }

  /** The body of a query, on one line. */
  public static String body(String text, int k) {
    char[] quoted = JsonStringEncoder.getInstance().quoteAsString(text);
    return "{\"text\":\"" + new String(quoted) + "\",\"k\":" + k + "}";
  }

  public URI address(String route) {
    return address.resolve(route);
  }

  /** Posts the body or, if it is empty, gets. Java keeps the connection for the next call. */
  public byte[] call(String route, byte[] body) {
    try {
      URLConnection connection = address(route).toURL().openConnection();
      if (address.getFragment() != null) {
        connection.setRequestProperty(
            "Authorization", address.getFragment().replace("token=", "Bearer "));
      }
      if (body.length > 0) {
        connection.setDoOutput(true);
        connection.getOutputStream().write(body);
      }
      try (InputStream answer = connection.getInputStream()) {
        return answer.readAllBytes();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public long residentBytes() {
    return Proc.bytes(process.pid() + "/status", "VmRSS");
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
