package dev.foreword.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs the benchmarks that are named, or all of them. */
public final class Main {
  private static final List<Benchmark> BENCHMARKS =
      List.of(
          new TrainingBenchmark(),
          new BudgetBenchmark(),
          new BillionBenchmark(),
          new SparkBenchmark(),
          new TuningBenchmark(),
          new AccuracyBenchmark(),
          new RankerBenchmark(),
          new NeuralBenchmark(),
          new TypingBenchmark(),
          new NextWordBenchmark(),
          new CompleteBenchmark(),
          new KeystrokesBenchmark(),
          new SlipsBenchmark(),
          new ProfileBenchmark(),
          new ScoringBenchmark(),
          new SizesBenchmark(),
          new HttpBenchmark(),
          new FaultsBenchmark(),
          new StatsBenchmark(),
          new ReportBenchmark(),
          new TablesBenchmark(),
          new PublishedBenchmark(),
          new ArpaBenchmark(),
          new CountsBenchmark());

  private static final List<Split> SPLITS = List.of(Split.values());

  private Main() {}

  public static void main(String[] args) throws InterruptedException {
    Locale.setDefault(Locale.ROOT);
    List<String> known =
        Stream.concat(BENCHMARKS.stream().map(Benchmark::name), SPLITS.stream().map(Split::folder))
            .toList();
    List<String> names = Stream.of(args).skip(1).toList();
    if (args.length == 0 || args[0].startsWith("-") || !known.containsAll(names)) {
      System.err.println("Usage: bench/run CORPUS [NAME...], with names from " + known);
      System.exit(2);
    }
    try {
      Workspace work = new Workspace(Path.of(args[0]), pick(SPLITS, Split::folder, names));
      Report report = new Report(new PrintStream(System.out, true, StandardCharsets.UTF_8));
      for (Benchmark benchmark : pick(BENCHMARKS, Benchmark::name, names)) {
        if (benchmark.runsUnasked() || names.contains(benchmark.name())) {
          benchmark.run(work, report);
        }
      }
      report.finish(Hardware.describe());
    } catch (IOException e) {
      System.err.println("bench: " + e);
      System.exit(1);
    }
  }

  /** Those that are named, or all if none is. */
  private static <T> List<T> pick(List<T> all, Function<T, String> name, List<String> names) {
    List<T> named = all.stream().filter(each -> names.contains(name.apply(each))).toList();
    return named.isEmpty() ? all : named;
  }
}
