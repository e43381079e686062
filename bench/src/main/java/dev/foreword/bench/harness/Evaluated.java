package dev.foreword.bench.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;

/** What {@code foreword evaluate} printed for one model: a row for each file, then the total. */
public record Evaluated(List<String> columns, List<String> rows) {
  public static Evaluated of(Workspace work, Object... arguments)
      throws IOException, InterruptedException {
    Object[] words =
        Stream.concat(Stream.of("evaluate", "--format=tsv"), Stream.of(arguments)).toArray();
    List<String> lines = Files.readAllLines(work.foreword("evaluate.out", words).output());
    return new Evaluated(List.of(lines.get(0).split("\t", -1)), lines.subList(1, lines.size()));
  }

  public double total(String column) {
    return cell(rows.get(rows.size() - 1), column);
  }

  public double meanOfFiles(String column) {
    List<String> files = rows.subList(0, rows.size() - 1);
    return files.stream().mapToDouble(row -> cell(row, column)).average().orElseThrow();
  }

  /** Top-1 and top-3, each as the mean of the files. */
  public String accuracy() {
    return "%.2f / %.2f".formatted(meanOfFiles("top1"), meanOfFiles("top3"));
  }

  private double cell(String row, String column) {
    return Double.parseDouble(row.split("\t", -1)[columns.indexOf(column)]);
  }
}
