package dev.foreword.bench;

import dev.foreword.bench.accuracy.AccuracyBenchmark;
import dev.foreword.bench.accuracy.CountsBenchmark;
import dev.foreword.bench.accuracy.KeystrokesBenchmark;
import dev.foreword.bench.accuracy.NeuralBenchmark;
import dev.foreword.bench.accuracy.ProfileBenchmark;
import dev.foreword.bench.accuracy.PublishedBenchmark;
import dev.foreword.bench.accuracy.RankerBenchmark;
import dev.foreword.bench.accuracy.SizesBenchmark;
import dev.foreword.bench.accuracy.TablesBenchmark;
import dev.foreword.bench.accuracy.TyposBenchmark;
import dev.foreword.bench.faults.FaultsBenchmark;
import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Hardware;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.bench.speed.ArpaBenchmark;
import dev.foreword.bench.speed.BillionBenchmark;
import dev.foreword.bench.speed.BudgetBenchmark;
import dev.foreword.bench.speed.CommandsBenchmark;
import dev.foreword.bench.speed.HttpBenchmark;
import dev.foreword.bench.speed.NextWordBenchmark;
import dev.foreword.bench.speed.PageBenchmark;
import dev.foreword.bench.speed.QueriesBenchmark;
import dev.foreword.bench.speed.ReportBenchmark;
import dev.foreword.bench.speed.ScoringBenchmark;
import dev.foreword.bench.speed.SparkBenchmark;
import dev.foreword.bench.speed.StartBenchmark;
import dev.foreword.bench.speed.StorageBenchmark;
import dev.foreword.bench.speed.ThreadsBenchmark;
import dev.foreword.bench.speed.TrainingBenchmark;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs the benchmarks that are named, or else those of speed. */
public final class Main {
  private static final List<Benchmark> SPEED =
      List.of(
          new TrainingBenchmark(),
          new StorageBenchmark(),
          new ThreadsBenchmark(),
          new NextWordBenchmark(),
          new ScoringBenchmark(),
          new StartBenchmark(),
          new ReportBenchmark(),
          new PageBenchmark(),
          new HttpBenchmark(),
          new CommandsBenchmark(),
          new QueriesBenchmark());

  private static final List<Benchmark> OTHERS =
      List.of(
          new BudgetBenchmark(),
          new BillionBenchmark(),
          new SparkBenchmark(),
          new ArpaBenchmark(),
          new SizesBenchmark(),
          new AccuracyBenchmark(),
          new RankerBenchmark(),
          new NeuralBenchmark(),
          new KeystrokesBenchmark(),
          new TyposBenchmark(),
          new ProfileBenchmark(),
          new CountsBenchmark(),
          new TablesBenchmark(),
          new PublishedBenchmark(),
          new FaultsBenchmark());

  private static final List<Benchmark> ALL =
      Stream.concat(SPEED.stream(), OTHERS.stream()).toList();
  private static final List<CorpusSplit> SPLITS = List.of(CorpusSplit.values());

  private Main() {}

  public static void main(String[] args) throws InterruptedException {
    Locale.setDefault(Locale.ROOT);
    Path root = Path.of(System.getProperty("foreword.root"));
    List<String> known =
        Stream.concat(ALL.stream().map(Benchmark::name), SPLITS.stream().map(CorpusSplit::folder))
            .toList();
    List<String> names = Stream.of(args).skip(1).toList();
    if (args.length == 0 || args[0].startsWith("-") || !known.containsAll(names)) {
      System.err.println("Usage: bench/run CORPUS [NAME...], with names from " + known);
      System.err.println("   or: bench/run chart");
      System.exit(2);
    }
    try {
      if (List.of(args).equals(List.of("chart"))) {
        Chart.redraw(root);
      } else if (!measure(root, Path.of(args[0]), names)) {
        System.exit(1);
      }
    } catch (IOException e) {
      System.err.println("bench: " + e);
      System.exit(1);
    }
  }

  /** Whether all succeeded. One that fails does not cost the run the rest. */
  private static boolean measure(Path root, Path corpus, List<String> names)
      throws IOException, InterruptedException {
    Workspace work = new Workspace(root, corpus, pick(SPLITS, CorpusSplit::folder, names, SPLITS));
    Report report = new Report(new PrintStream(System.out, true, StandardCharsets.UTF_8));
    boolean succeeded = true;
    for (Benchmark benchmark : pick(ALL, Benchmark::name, names, SPEED)) {
      long start = System.nanoTime();
      try {
        benchmark.run(work, report);
      } catch (IOException | RuntimeException e) {
        report.note("**`" + benchmark.name() + "` failed:** " + e);
        succeeded = false;
      }
      System.err.printf("%s took %.0f s%n", benchmark.name(), (System.nanoTime() - start) / 1e9);
    }
    report.finish(Hardware.describe());
    return succeeded;
  }

  private static <T> List<T> pick(
      List<T> all, Function<T, String> name, List<String> names, List<T> otherwise) {
    List<T> named = all.stream().filter(each -> names.contains(name.apply(each))).toList();
    return named.isEmpty() ? otherwise : named;
  }
}
