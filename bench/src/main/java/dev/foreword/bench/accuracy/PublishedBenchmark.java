package dev.foreword.bench.accuracy;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** What exploring finds in the corpus, beside the figures that others have published for it. */
public final class PublishedBenchmark implements Benchmark {
  private static final List<String> PUBLISHED_STATS =
      List.of(
          "200.42; 899,288; 40,833; 230.1; 258.7; 37,546,246",
          "196.28; 1,010,242; 11,384; 201.1; 133.2; 34,762,395",
          "159.36; 2,360,148; 140; 68.7; 37.2; 30,093,410");

  @Override
  public String name() {
    return "published";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    statistics(work, report);
    String shares =
        explore(work, 0.1, "coverage.csv").stream()
            .filter(row -> List.of("10", "50", "250", "1000", "5000").contains(row.get(0)))
            .map(row -> "%.1f".formatted(Double.parseDouble(row.get(1))))
            .collect(Collectors.joining("; "));
    report.row(
        "Percent covered by 10, 50, 250, 1,000 and 5,000 words, 10% sample",
        shares, "16.6; 29.4; 47.5; 64.8; 84.2", "", "within 1.5 points");
    String terms =
        explore(work, 0.01, "matrix.csv").stream()
            .filter(row -> List.of("1", "0.995").contains(row.get(0)))
            .map(row -> "%,d".formatted(Long.parseLong(row.get(2))))
            .collect(Collectors.joining("; "));
    report.row(
        "Terms, and those left by `--sparse 0.995`, 1% sample",
        terms, "56,000; 428", "", "within 15%");
    ranks(work, report, 2, List.of("right now", "new york", "high school"));
    ranks(work, report, 3, List.of("let us know", "happy mother's day"));
  }

  private static void statistics(Workspace work, Report report)
      throws IOException, InterruptedException {
    ProcessRun stats = work.foreword("stats.tsv", "stats", work.full(), "--format=tsv");
    List<List<String>> files = rows(stats.output(), "\t");
    for (int file = 0; file < PUBLISHED_STATS.size(); file++) {
      double[] cells = files.get(file).stream().skip(1).mapToDouble(Double::parseDouble).toArray();
      report.row(
          "MiB, lines, longest, mean, SD and words, "
              + Path.of(files.get(file).get(0)).getFileName(),
          "%.2f; %,.0f; %,.0f; %.1f; %.1f; %,.0f"
              .formatted(cells[0] / (1 << 20), cells[1], cells[4], cells[5], cells[6], cells[2]),
          PUBLISHED_STATS.get(file),
          "",
          "mean and SD within 0.3, words within 1.5%");
    }
  }

  /** R's tm, which the published figures come from, silently drops words under three letters. */
  private static List<List<String>> explore(Workspace work, double rate, String table)
      throws IOException, InterruptedException {
    Path tables = work.file("tables");
    work.foreword(
        "explore.out",
        "explore",
        work.full(),
        "--sample=" + rate,
        "--min-length=3",
        "--tables=" + tables,
        "--output=" + work.file("sample.html"));
    return rows(tables.resolve(table), ",");
  }

  private static void ranks(Workspace work, Report report, int n, List<String> phrases)
      throws IOException, InterruptedException {
    Object[] command = {
      "ngrams", work.full(), "-n", n, "--remove-stop-words", "--join-gaps", "--format=tsv"
    };
    List<String> top =
        rows(work.foreword("top.tsv", command).output(), "\t").stream()
            .map(row -> row.get(0))
            .toList();
    report.row(
        "Ranks of “" + String.join("”, “", phrases) + "”, without stop words",
        phrases.stream()
            .map(
                phrase -> top.contains(phrase) ? String.valueOf(top.indexOf(phrase) + 1) : "absent")
            .collect(Collectors.joining("; ")),
        "in the top 25");
  }

  private static List<List<String>> rows(Path table, String separator) throws IOException {
    return Files.readAllLines(table).stream()
        .skip(1)
        .map(line -> List.of(line.split(separator, -1)))
        .toList();
  }
}
