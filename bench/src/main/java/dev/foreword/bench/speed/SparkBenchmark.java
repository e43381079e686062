package dev.foreword.bench.speed;

import static java.util.Objects.requireNonNull;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The Spark job on two executor processes on loopback, against {@code train}. */
public final class SparkBenchmark implements Benchmark {
  private static final int POLL_MILLISECONDS = 50;

  /** How long after counting has started an executor is killed. */
  private static final int KILL_DELAY_MILLISECONDS = 2_000;

  @Override
  public String name() {
    return "spark";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    Optional<String> home = Workspace.setting("SPARK_HOME");
    if (home.isEmpty()) {
      report.note("Spark is absent: set `SPARK_HOME` to an installation of Spark 4.");
      return;
    }
    Path jar = build(work);
    Path model = work.file("spark.fwm");
    for (CorpusSplit split : work.splits()) {
      ProcessRun alone = work.training(split);
      ProcessRun run = submit(home.get(), jar, work.text(split), model, work);
      report.row(
          "Spark on two executors, " + split,
          "%s. %s. %s"
              .formatted(
                  Report.seconds(run.seconds()),
                  run.messages().replaceFirst("(?s).*(Shuffled [\\d.]+ \\w+).*", "$1"),
                  Report.sameBytes(model, work.model(split))),
          "`train` " + Report.seconds(alone.seconds()),
          "%.1f times as long".formatted(run.seconds() / alone.seconds()),
          "The same bytes");
    }
    CorpusSplit split = work.splits().get(0);
    Files.delete(work.file("spark.out.log"));
    Thread killer = new Thread(() -> killAnExecutor(work.file("spark.out.log")));
    killer.setDaemon(true);
    killer.start();
    ProcessRun run = submit(home.get(), jar, work.text(split), model, work);
    killer.interrupt();
    report.row(
        "The same with an executor killed while it counts, " + split,
        run.messages().contains("Lost executor")
            ? Report.seconds(run.seconds()) + ". " + Report.sameBytes(model, work.model(split))
            : "NO executor was lost",
        "The same bytes");
    Files.delete(model);
  }

  private static Path build(Workspace work) throws IOException, InterruptedException {
    Path root = requireNonNull(work.launcher().getParent());
    ProcessBuilder maven =
        ProcessRun.command(
            "sh",
            "mvnw",
            "-B",
            "-q",
            "-pl",
            "spark",
            "-am",
            "-Dquick",
            "-Dmaven.test.skip",
            "package");
    ProcessRun.of(work.file("spark-build.out"), maven.directory(root.toFile()));
    return root.resolve("spark/target/foreword-spark.jar");
  }

  private static ProcessRun submit(String home, Path jar, Path text, Path model, Workspace work)
      throws IOException, InterruptedException {
    Files.deleteIfExists(model);
    List<Object> words = new ArrayList<>(List.of(Path.of(home, "bin", "spark-submit")));
    Collections.addAll(words, "--master", "local-cluster[2,1,4096]", "--executor-memory", "4g");
    for (String setting :
        List.of(
            "spark.ui.enabled=false",
            "spark.driver.host=127.0.0.1",
            "spark.log.level=WARN",
            "spark.local.dir=" + work.file("spark-local"))) {
      Collections.addAll(words, "--conf", setting);
    }
    Collections.addAll(words, jar, text, "-o", model);
    ProcessBuilder submit = ProcessRun.command(words.toArray());
    submit.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    return ProcessRun.of(work.file("spark.out"), submit);
  }

  private static void killAnExecutor(Path log) {
    try {
      while (!Files.exists(log) || !Files.readString(log).contains("Counting...")) {
        Thread.sleep(POLL_MILLISECONDS);
      }
      Thread.sleep(KILL_DELAY_MILLISECONDS);
      // This process has started the driver, and the driver the executors.
      ProcessHandle.current()
          .children()
          .flatMap(ProcessHandle::children)
          .filter(child -> child.info().command().orElse("").endsWith("java"))
          .findFirst()
          .ifPresent(ProcessHandle::destroyForcibly);
    } catch (IOException | InterruptedException ignored) {
      // The report says that no executor was lost.
    }
  }
}
