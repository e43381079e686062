package dev.foreword.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foreword.bench.harness.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ChartTest {
  @Test
  void theChartInTheDocsIsThatOfTheFigures() throws IOException {
    Path root = Path.of("..");
    assertThat(Files.readString(root.resolve(Chart.IMAGE)))
        .as("The chart, which `bench/run chart` redraws")
        .isEqualToNormalizingNewlines(Chart.of(Files.readString(root.resolve(Chart.PAGE))));
  }

  @Test
  void ratiosInTheFirstTableGetBarsAndLossesStandOut() {
    String svg =
        Chart.of(
            """
            | What | Foreword | Peer | Ratio | Target |
            |---|---|---|---|---|
            | `a < b` | 1.00 s | Owl trie 4.00 s, 0.50 GB | 4.0 times as fast | 9 times as fast |
            | Its memory | 1.00 GB | Owl 2.00 GB | 0.50 of the peer's | 9 times as fast |
            | Its file | 4.00 | Owl 1.00 | 4.00 of the peer's |  |
            | No peer | 1.00 s | Two threads 2.00 s | 2.00 times the rate |  |
            | Slower | 2.00 s | Bat 1.00 s | 0.5 times as fast |  |

            | What | Foreword | Peer | Ratio | Target |
            |---|---|---|---|---|
            | Later | 1.00 s | Owl 3.00 s | 3.0 times as fast |  |
            """);
    assertThat(svg.lines().filter(line -> line.contains("class='bar'"))).hasSize(2);
    assertThat(svg.lines().filter(line -> line.contains("class='loss'"))).hasSize(2);
    assertThat(svg)
        .containsSubsequence(">a &lt; b<", ">4.0×", ">Owl trie<", "class='bar'")
        .containsSubsequence(">Slower<", ">0.50×", ">Bat<", "class='loss'", "as small")
        .containsSubsequence("as small", ">Its memory<", ">2.0×", ">Its file<", ">0.25×")
        .doesNotContain("No peer", "Later");
  }

  @Test
  void aNarrowLossIsNotRoundedToATie() {
    String row = "| What |\n| Close | 1.04 s | Owl 1.00 s | " + Report.asFast(1.04, 1) + " |  |";
    assertThat(Chart.of(row)).contains(">0.96×", "class='loss'");
  }
}
