package dev.foreword.bench.speed;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;

/** One whole process of {@code predict}, against one of a Java program that does nothing. */
public final class StartBenchmark implements Benchmark {
  private static final int ROUNDS = 21;
  private static final String TEXT = "It was one of the";

  @Override
  public String name() {
    return "start";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    Path model = work.model(work.largestSplit());
    List<ProcessRun> runs =
        ProcessRun.medians(
            ROUNDS,
            work.file("start.out"),
            List.of(
                emptyProgram(work),
                work.command("predict", TEXT),
                work.command("predict", "-m", model, TEXT)));
    row("built-in model", runs.get(1), runs.get(0), report);
    row(
        "model of " + Report.gigabytes((double) Files.size(model)),
        runs.get(2),
        runs.get(0),
        report);
  }

  private static void row(String model, ProcessRun ours, ProcessRun empty, Report report) {
    report.row(
        "One `predict`, whole process, " + model,
        "%.0f ms".formatted(1e3 * ours.seconds()),
        "An empty Java program %.0f ms".formatted(1e3 * empty.seconds()),
        Report.asLong(ours.seconds(), empty.seconds()),
        "6 times as long, at most");
  }

  private static ProcessBuilder emptyProgram(Workspace work) throws IOException {
    Path folder = Files.createDirectories(work.file("empty"));
    Path source = folder.resolve("Empty.java");
    Files.writeString(source, "class Empty { public static void main(String[] args) {} }");
    ToolProvider.findFirst("javac").orElseThrow().run(System.err, System.err, source.toString());
    return ProcessRun.java(folder, "Empty");
  }
}
