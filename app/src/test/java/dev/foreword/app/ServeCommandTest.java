package dev.foreword.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import dev.foreword.app.server.Answer;
import dev.foreword.app.server.OpenApi;
import dev.foreword.predict.Profile;
import dev.foreword.testkit.Chromium;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServeCommandTest {
  @TempDir Path folder;
  private Process process;

  @AfterEach
  void stop() throws InterruptedException {
    if (process != null) {
      process.destroyForcibly().waitFor();
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void printsOnlyItsAddressAndStoresNothing() throws Exception {
    URI address = serve();
    int port = address.getPort();

    assertThat(address).hasToString("http://127.0.0.1:" + port + "/");
    assertThat(Answer.post(port, "/api/predict", "{\"text\": \"one of\"}").words())
        .startsWith("the");
    Answer.post(port, "/api/predict", "{\"text\": secret").error(400);
    Answer.get(port, "/secret%zz").error(400);
    process.toHandle().destroy();
    assertThat(process.inputReader(UTF_8).lines()).isEmpty();
    assertThat(process.getErrorStream()).isEmpty();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void sigtermFinishesTheRequestUnderWayAndSaves() throws Exception {
    Path profile = folder.resolve("mine");
    int port = serve("--profile", profile, "--token", "t").getPort();
    String body = "{\"text\": \"Then we met Zorblat.\"}";

    try (Socket socket =
        Answer.open(
            port,
            Answer.head(
                "POST",
                "/api/learn",
                body.length(),
                "Expect: 100-continue",
                "Authorization: Bearer t"))) {
      String proceed = "HTTP/1.1 100 Continue\r\n\r\n";
      assertThat(socket.getInputStream().readNBytes(proceed.length()))
          .asString(UTF_8)
          .isEqualTo(proceed);
      process.toHandle().destroy();
      awaitRefusal(port);
      // Longer than the idle timeout that Jetty sets when it stops.
      Thread.sleep(1200);
      socket.getOutputStream().write(body.getBytes(UTF_8));
      Answer.read(socket).json();
    }
    assertThat(process.getErrorStream()).isEmpty();
    try (Profile saved = Profile.open(profile)) {
      assertThat(saved.info().words()).isEqualTo(4);
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aProfileHasAPrivateTokenThatSurvivesRestartsAndIsNotOnePlantedThere() throws Exception {
    String planted = "0".repeat(32);
    Path file = Files.writeString(folder.resolve(".mine.token"), planted);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
    String first = serve("--profile", folder.resolve("mine")).getFragment();
    stop();
    URI address = serve("--profile", folder.resolve("mine"));
    String token = address.getFragment().replace("token=", "");

    assertThat(address).hasFragment(first);
    assertThat(token).hasSize(32).isNotEqualTo(planted);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
    Answer.get(address.getPort(), "/api/model").error(401);
    JsonNode model =
        Answer.get(address.getPort(), "/api/model", "Authorization: Bearer " + token).json();
    assertThat(model.get("profile").booleanValue()).isTrue();
  }

  @Test
  void anEmptyTokenInTheEnvironmentIsRefused() throws Exception {
    ProcessBuilder serve = ProcessTest.foreword("serve", "--port", "0");
    serve.environment().put("FOREWORD_TOKEN", "");
    process = serve.start();

    assertThat(process.inputReader(UTF_8).readLine()).isNull();
    assertThat(process.errorReader(UTF_8).readLine()).contains("is empty");
  }

  @Test
  void aProfileThatCannotBeWrittenIsRefusedAtStart() {
    Path profile = folder.resolve("nofolder/p");

    assertThat(Outcome.foreword("serve", "--port", 0, "--profile", profile).error(1))
        .contains("folder does not exist");
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void healthFollowsTheModelsFile() throws Exception {
    Path model = Outcome.trained(folder, "owls hunt mice");
    byte[] bytes = Files.readAllBytes(model);
    int port = serve("-m", model).getPort();
    Answer.get(port, "/health").json();

    try (FileChannel file = FileChannel.open(model, StandardOpenOption.WRITE)) {
      int middle = bytes.length / 2;
      file.write(ByteBuffer.wrap(new byte[] {(byte) ~bytes[middle]}), middle);
      assertThat(Answer.get(port, "/health").error(503)).contains("overwritten");
      file.write(ByteBuffer.wrap(bytes), 0);
      Answer.get(port, "/health").json();
      file.truncate(bytes.length - 1);
      assertThat(Answer.get(port, "/health").body()).contains("not ready");
    }
  }

  @Test
  void chosenTokenAndOriginAreUsedAndTheTokenIsNotPrinted() throws Exception {
    URI address =
        serve("--host", "0.0.0.0", "--token", "sesame", "--allow-origin", "HTTPS://A.example:443/");

    assertThat(address).hasNoQuery().hasFragment(null);
    Answer.get(address.getPort(), "/api/model").error(401);
    Answer.get(
            address.getPort(),
            "/api/model",
            "Authorization: Bearer sesame",
            "Host: desk.example",
            "Origin: https://a.example")
        .json();
  }

  @Test
  void openApiDescribesTheRealRoutes() throws Exception {
    OpenApi.assertDescribes(
        serve("--profile", folder.resolve("mine"), "--token", "t").getPort(),
        "Authorization: Bearer t");
  }

  @Test
  void portInUseIsOneLine() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertThat(Outcome.foreword("serve", "--port", taken.getLocalPort()).error(1))
          .contains("port " + taken.getLocalPort(), "in use", "--port");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--port, 65536, 0 to 65535",
    "--allow-origin, a.example, not an origin",
    "--token, '', is empty",
    "--token, ' ', is empty",
    "--token, a b, not a token"
  })
  void badOptionIsWrongUsage(String option, String value, String message) {
    assertThat(Outcome.foreword("serve", option, value).error(2)).contains(message);
  }

  @Test
  void otherCommandsLoadNothingOfTheServer() throws Exception {
    ProcessBuilder predict = ProcessTest.foreword("predict", "one of");
    predict.command().add(1, "-Xlog:class+load:file=classes");
    process = predict.directory(folder.toFile()).start();

    assertThat(process.waitFor()).isZero();
    assertThat(Files.readString(folder.resolve("classes")))
        .contains("dev.foreword.predict.Predictor")
        .doesNotContain("org.eclipse.jetty.", "dev.foreword.app.server.");
  }

  @Nested
  class InABrowser {
    @RegisterExtension static final Chromium chromium = new Chromium();

    @Test
    void thePrintedAddressLetsThePageLearn() throws IOException {
      Path profile = folder.resolve("mine");
      Page page = chromium.desktop();
      page.navigate(serve("--profile", profile).toString());
      page.getByText("Your profile learns").waitFor();
      page.keyboard().type("We met Zorblat.");
      page.waitForResponse("**/api/learn", () -> page.click("#copy"));

      try (Profile saved = Profile.open(profile)) {
        assertThat(saved.info().words()).isEqualTo(3);
      }
    }
  }

  private URI serve(Object... options) throws IOException {
    Object[] args = Stream.concat(Stream.of("serve", "--port", "0"), Stream.of(options)).toArray();
    ProcessBuilder serve = ProcessTest.foreword(args).directory(folder.toFile());
    serve.environment().remove("FOREWORD_TOKEN");
    process = serve.start();
    return URI.create(process.inputReader(UTF_8).readLine());
  }

  private static void awaitRefusal(int port) throws IOException, InterruptedException {
    try {
      while (true) {
        Answer.open(port, "").close();
        Thread.sleep(20);
      }
    } catch (ConnectException closed) {
      // The server takes no more connections.
    }
  }
}
