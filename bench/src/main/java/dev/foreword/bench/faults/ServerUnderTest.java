package dev.foreword.bench.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.bench.harness.Workspace;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * A server that gets one learn request after another. All that it has confirmed must be in the
 * profile.
 */
final class ServerUnderTest extends WriterUnderTest {
  private static final int TEXT_WORDS = 500;
  private static final String REQUEST =
      "{\"dropOldest\": true, \"text\": \"" + "owls hunt ".repeat(TEXT_WORDS / 2) + "\"}";
  private static final String TOKEN = "benchmark";
  private static final long LEARNING_NANOS = 200_000_000;

  private final HttpClient client = HttpClient.newHttpClient();
  private final Path profile = folder.resolve("served.fwp");
  private int confirmed;

  ServerUnderTest(Workspace work, Path folder) {
    super(work, folder);
  }

  @Override
  String name() {
    return "serve";
  }

  @Override
  Process start() throws IOException {
    return foreword("serve", "--port", 0, "--profile", profile, "--token", TOKEN);
  }

  @Override
  long timeOneRun() throws IOException, InterruptedException {
    killAfter(LEARNING_NANOS);
    return LEARNING_NANOS;
  }

  /** The time runs from its first answer. */
  @Override
  boolean killAfter(long nanos) throws IOException, InterruptedException {
    Process server = start();
    try {
      String address = server.inputReader(UTF_8).readLine();
      require(learn(address).statusCode() == 200, "learned nothing");
      CompletableFuture.delayedExecutor(nanos, TimeUnit.NANOSECONDS)
          .execute(server::destroyForcibly);
      int status = 200;
      try {
        while (status == 200) {
          status = learn(address).statusCode();
        }
      } catch (IOException killed) {
        // The request under way may have been stored or not.
      }
      require(status == 200, "answered " + status);
    } finally {
      server.destroyForcibly().waitFor();
    }
    check(false);
    return true;
  }

  @Override
  String diskFullMessage() throws IOException, InterruptedException {
    Process server = start();
    try {
      String address = server.inputReader(UTF_8).readLine();
      HttpResponse<String> reply = learn(address);
      // The file's last block may have room for a few more.
      for (int tries = 0; reply.statusCode() == 200 && tries < 100; tries++) {
        reply = learn(address);
      }
      require(reply.statusCode() == 500, "answered " + reply.statusCode());
      require(post(address, "/api/predict").statusCode() == 200, "no longer predicts");
      check(true);
      return reply.body().strip();
    } finally {
      server.destroyForcibly().waitFor();
    }
  }

  private HttpResponse<String> learn(String address) throws IOException, InterruptedException {
    HttpResponse<String> reply = post(address, "/api/learn");
    confirmed += reply.statusCode() == 200 ? TEXT_WORDS : 0;
    return reply;
  }

  private HttpResponse<String> post(String address, String route)
      throws IOException, InterruptedException {
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address).resolve(route));
    request.header("Authorization", "Bearer " + TOKEN);
    request.POST(HttpRequest.BodyPublishers.ofString(REQUEST));
    return client.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  @Override
  void check(boolean finished) throws IOException {
    int words = wordsIn(profile);
    require(words == confirmed || (words == confirmed + TEXT_WORDS && !finished), "lost words");
    confirmed = words;
  }
}
