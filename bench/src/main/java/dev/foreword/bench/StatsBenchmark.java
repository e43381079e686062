package dev.foreword.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** {@code stats} against {@code wc}, taking turns. */
final class StatsBenchmark implements Benchmark {
  private static final int ROUNDS = 3;

  @Override
  public String name() {
    return "stats";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    List<Object> wc = new ArrayList<>(List.of("wc", "-lwmL"));
    try (Stream<Path> files = Files.list(work.full())) {
      wc.addAll(files.sorted().toList());
    }
    double[] ours = new double[ROUNDS];
    double[] peer = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      ours[round] = work.foreword("stats.out", "stats", work.full()).seconds();
      peer[round] = Run.of(work.file("wc.out"), Run.inUtf8(Run.command(wc.toArray()))).seconds();
    }
    report.row(
        "`stats`, `full/`",
        Report.seconds(median(ours)),
        "`wc -lwmL` " + Report.seconds(median(peer)),
        Report.asFast(median(ours), median(peer)),
        "faster");
  }

  private static double median(double[] times) {
    return Arrays.stream(times).sorted().toArray()[times.length / 2];
  }
}
