package dev.foreword.app;

import static dev.foreword.app.Outcome.piping;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CleanCommandTest {
  @Test
  void printsOneSentenceALine() {
    assertThat(piping("Rain fell, softly. Dogs bark!\r\nCats  nap", "clean", "-").succeeded().out())
        .isEqualTo("rain fell softly\ndogs bark\ncats nap\n");
  }

  @Test
  void theCodecsShipWithTheCommand() throws IOException {
    for (String codec : List.of("gz", "bzip2", "xz", "zstd")) {
      var bytes = new ByteArrayOutputStream();
      try (var out = new CompressorStreamFactory().createCompressorOutputStream(codec, bytes)) {
        out.write("Owls hunt".getBytes(UTF_8));
      }
      assertThat(Outcome.pipingBytes(bytes.toByteArray(), "clean", "-").succeeded().out())
          .isEqualTo("owls hunt\n");
    }
  }

  @Test
  void dropsProfanityUnlessKept() {
    assertThat(piping("that shit printer", "clean", "-").succeeded().out())
        .isEqualTo("that printer\n");
    assertThat(piping("that shit printer", "clean", "-", "--keep-profanity").succeeded().out())
        .isEqualTo("that shit printer\n");
  }

  @Test
  void languagePicksTheRulesOfCase() {
    assertThat(piping("IRMAK", "clean", "-").succeeded().out()).isEqualTo("irmak\n");
    assertThat(piping("IRMAK", "clean", "-", "--language", "tr").succeeded().out())
        .isEqualTo("ırmak\n");
  }

  @Test
  void pretokenizedTextKeepsItsTokens() {
    assertThat(piping("Rain  fell. Dogs 42", "clean", "-", "--pretokenized").succeeded().out())
        .isEqualTo("Rain fell. Dogs 42\n");
  }

  @Test
  void tellsWhatEachStepDid() {
    assertThat(piping("The 2 owls, flying", "clean", "-", "--stem").succeeded().err())
        .isEqualTo(
            "Kept 3 of 5 tokens. Removed: punctuation 1; numbers 1."
                + " Changed: lower case 1; stemming 2.\n");
    assertThat(piping("owls hunt", "clean", "-").result()).isEqualTo("owls hunt\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --remove-stop-words | cafés ox
          --stem              | the café ox
          --ascii             | the cafes ox
          --min-length=3      | the cafés
          --keep-case         | The cafés ox
          --keep-numbers      | the 2 cafés ox
          --keep-punctuation  | the cafés , ox
          --keep-urls         | the cafés www.a.example ox
          --keep-hashtags     | the cafés #b ox
          --keep-emoji        | the cafés :) ox
          --allow=shit        | the cafés ox shit
          --block=ox,the      | cafés
          --mark-gaps         | the <gap> cafés <gap> <gap> <gap> ox <gap>
          """)
  void eachOptionPicksItsStep(String option, String expected) {
    String text = "The 2 cafés, www.a.example #b :) ox shit";
    assertThat(piping(text, "clean", "-", option).succeeded().out()).isEqualTo(expected + "\n");
  }

  @Test
  void theUsersListsReplaceTheBuiltInOnes(@TempDir Path folder) throws IOException {
    Path list = Files.writeString(folder.resolve("list.txt"), "Darn\r\n");
    assertThat(piping("the darn shit", "clean", "-", "--profanity-list", list).succeeded().out())
        .isEqualTo("the shit\n");
    assertThat(piping("the darn shit", "clean", "-", "--stop-words", list).succeeded().out())
        .isEqualTo("the\n");
  }
}
