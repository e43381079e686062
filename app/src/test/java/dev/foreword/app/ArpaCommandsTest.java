package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static dev.foreword.app.Outcome.piping;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArpaCommandsTest {
  private static final String SPEECH =
      """
      \\data\\
      ngram 1=4
      ngram 2=1
      \\1-grams:
      -99 <s>
      -0.5 </s>
      -0.4 LE -0.3
      -0.6 CAFÉ
      \\2-grams:
      -0.1 LE CAFÉ
      \\end\\
      """;

  @TempDir Path folder;

  @Test
  void aModelGoesThroughAPipeAndThroughACompressedFile() throws IOException {
    Path model = Outcome.trained(folder, "We see Oslo.\n");
    Path copy = folder.resolve("copy.fwm");
    String arpa = foreword("export", "-m", model, "-o", "-").result();
    assertThat(piping(arpa, "import", "-", "-o", copy).succeeded().err())
        .contains("21 n-grams up to order 5", "en, words, punctuation and classes");
    assertThat(foreword("predict", "-m", copy, "-k", 1, "we see").result()).isEqualTo("Oslo\n");

    byte[] piped = Files.readAllBytes(copy);
    Path packed = folder.resolve("model.arpa.xz");
    assertThat(foreword("export", "-m", model, "-o", packed).succeeded().err())
        .contains("21 n-grams");
    foreword("import", packed, "-o", copy).succeeded();
    assertThat(copy).hasBinaryContent(piped);
  }

  @Test
  void optionsSayHowTheFileAndTypedTextAreRead() throws IOException {
    Path arpa = Files.writeString(folder.resolve("speech.lm"), SPEECH, ISO_8859_1);
    Path model = folder.resolve("model.fwm");
    assertThat(foreword("import", arpa, "-o", model).error(1)).contains("line 8", "--encoding");
    Outcome french =
        foreword("import", arpa, "-o", model, "--encoding", "latin1", "--language", "fr");
    assertThat(french.succeeded().err()).contains("fr, words only");
    assertThat(foreword("predict", "-m", model, "-k", 1, "Le").result()).isEqualTo("café\n");
    piping(SPEECH, "import", "-", "-o", model, "--pretokenized").succeeded();
    assertThat(foreword("predict", "-m", model, "-k", 1, "LE").result()).isEqualTo("CAFÉ\n");
  }

  @Test
  void mixedUpFilesAreRefused() throws IOException {
    Path model = Outcome.trained(folder, "We see Oslo.\n");
    Path text = folder.resolve("text.txt");
    Path output = folder.resolve("new.fwm");
    assertThat(foreword("import", text, "-o", output).error(1)).contains("not an ARPA file");
    assertThat(foreword("import", model, "-o", output).error(1)).contains("a Foreword model");
    assertThat(piping(SPEECH, "import", "-", "-o", text).error(1)).contains("Will not replace");
    assertThat(foreword("export", "-m", model, "-o", text).error(1)).contains("Will not replace");
    assertThat(foreword("export", "-m", model, "-o", model).error(1)).contains("Will not replace");
    assertThat(foreword("export", "-m", model).error(2)).contains("--output");
    assertThat(output).doesNotExist();
    assertThat(text).hasContent("We see Oslo.\n");
  }

  @Test
  void theBuiltInModelComesBackWithTheSameSuggestions() {
    Path arpa = folder.resolve("english.arpa");
    Path copy = folder.resolve("english.fwm");
    foreword("export", "-o", arpa).succeeded();
    foreword("import", arpa, "-o", copy).succeeded();
    String typed = "\nIt was one of\nWe flew to New\nthe President of the United\nand then\n";
    assertThat(piping(typed, "predict", "-k", 10, "-m", copy).result())
        .isEqualTo(piping(typed, "predict", "-k", 10).result())
        .contains("York");
  }
}
