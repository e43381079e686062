package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static dev.foreword.app.Outcome.piping;
import static dev.foreword.app.Outcome.pipingBytes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.app.output.Streams;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PredictCommandTest {
  @TempDir static Path folder;
  private static Path model;

  @BeforeAll
  static void train() throws IOException {
    String text =
        "owls hunt mice\ncats nap often\nun café noir\noh shit\n".repeat(5)
            + "oh dear\n".repeat(3)
            + "oh well\n".repeat(2)
            + "oh no\n";
    model = Outcome.trained(folder, text);
  }

  @Test
  void printsThreeWordsBestFirst() {
    assertThat(foreword("predict", "-m", model, "oh").result()).isEqualTo("dear\twell\tno\n");
  }

  @Test
  void builtInModelIsTheDefault() {
    assertThat(foreword("predict", "it was one of").result()).startsWith("the\t");
  }

  @Test
  void unquotedWordsAreOneText() {
    assertThat(best("owls", "hunt")).isEqualTo("mice\n");
  }

  @Test
  void textMayStartWithADashAfterTwoDashes() {
    assertThat(best("--", "-k owls hunt")).isEqualTo("mice\n");
  }

  @Test
  void anAtSignDoesNotReadAFile() throws IOException {
    Path arguments = Files.writeString(folder.resolve("arguments"), "--version");

    assertThat(best("@" + arguments, "owls", "hunt")).isEqualTo("mice\n");
  }

  @Test
  void emptyTextIsAnsweredWithoutReadingInput() {
    assertThat(piping("a\nb\n", "predict", "-m", model, "").result()).hasLineCount(1);
  }

  @Test
  void wordsCanBeBlockedAndAllowed() {
    assertThat(best("--allow", "shit", "oh")).isEqualTo("shit\n");
    assertThat(best("--no-blocklist", "oh")).isEqualTo("shit\n");
    assertThat(best("--block", "dear, well", "oh")).isEqualTo("no\n");
    assertThat(best("--no-blocklist", "--block=shit", "--block=dear", "oh")).isEqualTo("well\n");
  }

  @Test
  void eachInputLineGetsOneAnswerLine() {
    assertThat(batch("")).isEmpty();
    assertThat(batch("owls hunt\r\n\ncats nap")).isEqualTo("mice\n" + best("") + "often\n");
    assertThat(batch("owls hunt\r\rcats nap\r")).isEqualTo("mice\n" + best("") + "often\n");
    assertThat(batch("b\fc\u000Bd\u001Ae\u0085f\u2028g\0 owls hunt\n")).isEqualTo("mice\n");
  }

  @Test
  void longBatchKeepsItsOrder() {
    List<String> questions = List.of("owls hunt\n", "cats nap\r\n", "un\n");
    List<String> answers = List.of("mice\n", "often\n", "café\n");
    StringBuilder input = new StringBuilder("la ".repeat(200_000) + "owls hunt\n");
    StringBuilder expected = new StringBuilder("mice\n");
    for (int pick : new Random(1).ints(50_000, 0, 3).toArray()) {
      input.append(questions.get(pick));
      expected.append(answers.get(pick));
    }

    assertThat(batch(input.toString())).isEqualTo(expected.toString());
  }

  @Test
  void batchInputIsDecodedLikeAnyText() {
    byte[] latin = "un café\n".getBytes(ISO_8859_1);

    assertThat(pipingBytes(latin, "predict", "-m", model).error(1))
        .contains("standard input", "--encoding");
    assertThat(pipingBytes(latin, "predict", "-m", model, "--encoding=latin1").result())
        .startsWith("noir\t");
    assertThat(pipingBytes(latin, "predict", "-m", model, "--skip-invalid").succeeded().err())
        .isEqualTo("Skipped 1 invalid byte.\n");
    assertThat(pipingBytes("un café\n".getBytes(UTF_16), "predict", "-m", model).result())
        .startsWith("noir\t");
  }

  @Test
  void aFileThatIsNoModelIsRefusedInOneLine() {
    assertThat(foreword("predict", "-m", folder.resolve("text.txt"), "oh").error(1))
        .contains("text.txt");
    assertThat(foreword("predict", "-m", folder.resolve("ab\nsent"), "oh").error(1))
        .contains("no such file");
  }

  @Test
  void aFaultInTheMappedModelIsToldInOneLine() {
    InputStream faulting =
        new InputStream() {
          @Override
          public int read(byte[] into, int offset, int length) {
            return read();
          }

          @Override
          public int read() {
            throw new InternalError("a fault occurred in an unsafe memory access operation");
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Streams streams = new Streams(faulting, OutputStream.nullOutputStream(), err, false);

    assertThat(Main.run(new String[] {"predict", "-m", model.toString()}, streams)).isEqualTo(1);
    assertThat(err.toString(ISO_8859_1)).hasLineCount(1).contains("cut short while in use");
  }

  private static String best(String... arguments) {
    var all = new ArrayList<Object>(List.of("predict", "-m", model, "-k", "1"));
    all.addAll(List.of(arguments));
    return foreword(all.toArray()).result();
  }

  private static String batch(String input) {
    return piping(input, "predict", "-m", model, "-k", "1").result();
  }
}
