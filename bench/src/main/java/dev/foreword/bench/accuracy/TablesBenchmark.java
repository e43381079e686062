package dev.foreword.bench.accuracy;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.bench.peer.Quanteda;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Whether Foreword and quanteda find the same n-grams and matrix in the same tokens. */
public final class TablesBenchmark implements Benchmark {
  private static final int LONGEST = 5;

  @Override
  public String name() {
    return "tables";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    if (!Quanteda.isPresent(report)) {
      return;
    }
    Path sample = work.file("tables-sample");
    work.foreword(
        "sample.out", "sample", work.text(CorpusSplit.TENTH), "--rate", 0.1, "-o", sample);
    Path tokens = work.foreword("sample.tokens", "clean", sample).output();
    Path matrix = work.file("dtm.mtx");
    work.foreword("matrix.out", "ngrams", tokens, "--pretokenized", "--matrix", matrix);
    List<Path> files = new ArrayList<>(List.of(tokens, matrix, work.file("dtm.terms.txt")));
    for (int n = 1; n <= LONGEST; n++) {
      Object[] command = {"ngrams", tokens, "--pretokenized", "-n", n, "--top=0", "--format=tsv"};
      files.add(work.foreword(n + "-grams.tsv", command).output());
    }
    List<String> lines = Files.readAllLines(Quanteda.run(work, "compare.R", files).output());
    for (int n = 1; n <= LONGEST + 1; n++) {
      String[] fields = lines.get(n - 1).split(" ", -1);
      report.row(
          (n <= LONGEST ? "Every " + n + "-gram and its count" : "Every cell of the matrix")
              + ", 10% of "
              + CorpusSplit.TENTH,
          "%,d".formatted(Long.parseLong(fields[0])),
          "quanteda %,d".formatted(Long.parseLong(fields[1])),
          fields[2].equals("TRUE") ? "equal" : "**different**",
          "equal");
    }
  }
}
