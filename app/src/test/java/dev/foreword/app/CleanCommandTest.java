package dev.foreword.app;

import static dev.foreword.app.Outcome.piping;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;

class CleanCommandTest {
  @Test
  void printsOneSentenceALine() {
    assertThat(piping("Rain fell, softly. Dogs bark!\r\nCats  nap", "clean", "-").result())
        .isEqualTo("rain fell softly\ndogs bark\ncats nap\n");
  }

  @Test
  void theCodecsShipWithTheCommand() throws IOException {
    for (String codec : List.of("gz", "bzip2", "xz", "zstd")) {
      var bytes = new ByteArrayOutputStream();
      try (var out = new CompressorStreamFactory().createCompressorOutputStream(codec, bytes)) {
        out.write("Owls hunt".getBytes(UTF_8));
      }
      assertThat(Outcome.pipingBytes(bytes.toByteArray(), "clean", "-").result())
          .isEqualTo("owls hunt\n");
    }
  }

  @Test
  void dropsProfanityUnlessKept() {
    assertThat(piping("that shit printer", "clean", "-").result()).isEqualTo("that printer\n");
    assertThat(piping("that shit printer", "clean", "-", "--keep-profanity").result())
        .isEqualTo("that shit printer\n");
  }

  @Test
  void languagePicksTheRulesOfCase() {
    assertThat(piping("IRMAK", "clean", "-").result()).isEqualTo("irmak\n");
    assertThat(piping("IRMAK", "clean", "-", "--language", "tr").result()).isEqualTo("ırmak\n");
  }

  @Test
  void pretokenizedTextKeepsItsTokens() {
    assertThat(piping("Rain  fell. Dogs 42", "clean", "-", "--pretokenized").result())
        .isEqualTo("Rain fell. Dogs 42\n");
  }
}
