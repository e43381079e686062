package dev.foreword.app;

import static dev.foreword.app.Outcome.foreword;
import static dev.foreword.app.Outcome.piping;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoreCommandTest {
  @TempDir Path folder;

  @Test
  void printsOneLineForEachLine() throws IOException {
    Path model = Outcome.trained(folder, "owls hunt mice");

    String out = piping("owls hunt mice\n\nowls eat. Mice", "score", "-m", model, "-").result();

    assertThat(out).matches("-0\\.\\d{6}\t4\t0\n0\\.000000\t0\t0\n-\\d\\.\\d{6}\t6\t2\n");
  }

  @Test
  void theBuiltInModelPrefersEnglishOrder() {
    String out = piping("It was one of the best.\nBest the of one was it.", "score", "-").result();

    double[] log10 =
        out.lines().mapToDouble(line -> Double.parseDouble(line.split("\t", -1)[0])).toArray();
    assertThat(log10[0]).isGreaterThan(log10[1] + 3);
  }

  @Test
  void saysWhenScoresAreNotProbabilities() {
    Path model = folder.resolve("counts.fwm");
    piping("a b\na c", "train", "-", "--smoothing", "mle", "-o", model).succeeded();

    Outcome outcome = piping("a b", "score", "-m", model, "-").succeeded();

    assertThat(outcome.out()).isEqualTo("-0.602060\t2\t0\n");
    assertThat(outcome.err()).contains("not probabilities", "mle").hasLineCount(1);
  }

  @Test
  void namesAMissingFile() {
    assertThat(foreword("score", folder.resolve("gone.txt")).error(1)).contains("gone.txt");
  }
}
