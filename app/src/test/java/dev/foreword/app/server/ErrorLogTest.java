package dev.foreword.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.english.English;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ErrorLogTest {
  /** The router catches the first, and the second gets as far as Jetty. */
  static List<Error> errors() {
    return List.of(new OutOfMemoryError("secret"), new LinkageError("secret"));
  }

  @ParameterizedTest
  @MethodSource("errors")
  void every500IsLoggedOnceWithoutItsMessage(Error error) throws IOException {
    List<String> log = new CopyOnWriteArrayList<>();
    BooleanSupplier failing =
        () -> {
          throw error;
        };
    InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    ServerSettings settings = new ServerSettings(address, Set.of(), null, Duration.ofSeconds(30));
    try (Model model = English.model();
        WebServer server =
            new WebServer(
                new Api(Predictor.of(model), null, Map.of(), failing), settings, log::add)) {
      Answer.get(server.address().getPort(), "/health").error(500);
    }

    assertThat(log).hasSize(1);
    assertThat(log.get(0))
        .contains("/health", error.getClass().getSimpleName())
        .doesNotContain("secret");
  }
}
