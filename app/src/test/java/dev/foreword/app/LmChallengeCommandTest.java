package dev.foreword.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LmChallengeCommandTest {
  @TempDir Path folder;

  @Test
  void requestsAreCarriedOutInTurn() throws IOException {
    Path model = Outcome.trained(folder, "owls hunt mice");
    String round = "predict\tthe quo\ntrain\tthe quokka\npredict\tthe quo\nclear\n";

    String out = Outcome.piping(round.repeat(200), "lmchallenge", "-m", model).result();

    assertThat(out).matches("(\nkka\t-[0-9.]+\n){200}");
  }

  @Test
  void staysInStepThroughBadBytesAndStrayLines() throws IOException {
    Path model = Outcome.trained(folder, "owls hunt mice");
    String requests = "predict\t\u00E2 hu\r\nhello\n\npredict\ta\rb\u00F0\npredict\towls hunt mi";

    Outcome outcome =
        Outcome.pipingBytes(requests.getBytes(ISO_8859_1), "lmchallenge", "-m", model).succeeded();

    assertThat(outcome.out()).matches("nt\t\\S+\n\nce\t\\S+\n");
    assertThat(outcome.err()).contains("Skipped 2 invalid bytes", "Passed over 1 line");
  }
}
