package dev.foreword.app.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Profile;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** A real server on loopback, with a model small enough to know by heart. */
final class TestServer implements AutoCloseable {
  static final String NAME = "</dd><img src=x onerror=alert(1)>";
  private static final String TEXT =
      "Thanks for the marmalade.\n".repeat(5)
          + "Thanks for the letter.\n".repeat(3)
          + "Owls hunt mice.\nOwls hunt mice at night.\nWe saw owls hunt.\n"
          + "It was a great door.\nWe have a green door.\nSo let us go.\nThey let us in.\n";

  private final Path folder;
  private final Model model;
  private final List<String> log = new CopyOnWriteArrayList<>();
  private Profile profile;
  private Set<String> origins = Set.of();
  private String token;
  private Duration timeout = Duration.ofSeconds(30);
  private int port;
  private WebServer server;

  TestServer(Path folder) throws IOException {
    this(folder, "en");
  }

  TestServer(Path folder, String language) throws IOException {
    this.folder = folder;
    Path file = Files.createTempDirectory(folder, "model").resolve("model.fwm");
    Trainer.create().text(TextSettings.of(language)).train(Corpus.ofText(TEXT), file);
    model = Model.open(file);
  }

  TestServer withProfile() {
    return withProfile("profile");
  }

  /** Takes the place of the earlier profile at the next start. Null is for none. */
  TestServer withProfile(String name) {
    if (profile != null) {
      profile.close();
    }
    profile = name == null ? null : Profile.open(folder.resolve(name));
    return this;
  }

  Profile profile() {
    return profile;
  }

  TestServer allowing(String origin) {
    origins = Set.of(origin);
    return this;
  }

  TestServer withToken(String required) {
    token = required;
    return this;
  }

  TestServer withTimeout(Duration time) {
    timeout = time;
    return this;
  }

  /** Takes a free port the first time, and the same one after {@link #stop}. */
  TestServer start() {
    Predictor predictor =
        profile == null ? Predictor.of(model) : Predictor.of(model).withProfile(profile);
    Map<String, Object> modelInfo =
        Map.of(
            "name",
            NAME,
            "order",
            model.info().order(),
            "smoothing",
            model.info().smoothing().label(),
            "language",
            model.info().text().language(),
            "words",
            model.info().words(),
            "ngrams",
            model.info().ngrams(),
            "bytes",
            model.info().bytes());
    ServerSettings settings =
        new ServerSettings(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), port), origins, token, timeout);
    server = new WebServer(new Api(predictor, profile, modelInfo, () -> true), settings, log::add);
    port = server.address().getPort();
    return this;
  }

  int port() {
    return port;
  }

  String address() {
    return server.address().toString();
  }

  Answer get(String path, String... headers) throws IOException {
    return Answer.get(port, path, headers);
  }

  Answer post(String path, String body, String... headers) throws IOException {
    return Answer.post(port, path, body, headers);
  }

  void stop() {
    server.close();
  }

  @Override
  public void close() {
    stop();
    if (profile != null) {
      profile.close();
    }
    model.close();
    assertThat(log).as("the server's faults").isEmpty();
  }
}
