package dev.foreword.bench.speed;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Server;
import dev.foreword.bench.harness.Typing;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The server under {@code wrk}: its suggestions against its own {@code /health}. */
public final class HttpBenchmark implements Benchmark {
  private static final int WARM_UP_ROUNDS = 5;
  private static final int TIMED_ROUNDS = 3;
  private static final int SECONDS_A_TURN = 2;

  /** What {@code requests.lua} prints. */
  private record WrkResult(double rate, long p50, long p99, long errors) {
    @Override
    public String toString() {
      return "%,.0f a second; p50 %.2f ms, p99 %.2f ms".formatted(rate, p50 / 1e3, p99 / 1e3);
    }
  }

  /** A route, the file of the bodies to post to it if any, and the result of each round. */
  private record Route(String path, List<Path> bodies, List<WrkResult> results) {
    Route(String path, Path... bodies) {
      this(path, List.of(bodies), new ArrayList<>());
    }

    WrkResult median() {
      return results.stream()
          .skip(WARM_UP_ROUNDS)
          .sorted(Comparator.comparingDouble(WrkResult::rate))
          .toList()
          .get(TIMED_ROUNDS / 2);
    }
  }

  @Override
  public String name() {
    return "http";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    if (!hasWrk()) {
      report.note("`wrk` is not on the PATH, so the server was not measured under load.");
      return;
    }
    Path contexts = bodies(work.file("contexts.json"), Typing.shuffled(work, Typing::beforeWord));
    Path starts = bodies(work.file("starts.json"), Typing.shuffled(work, Typing::afterEachLetter));
    Route health = new Route("/health");
    Route predict = new Route("/api/predict", contexts);
    Route complete = new Route("/api/complete", starts);
    try (Server server = new Server(work, List.of("-m", work.model(CorpusSplit.TENTH)))) {
      List<Long> resident = new ArrayList<>();
      for (int round = 0; round < WARM_UP_ROUNDS + TIMED_ROUNDS; round++) {
        for (Route route : List.of(complete, predict, health)) {
          route.results().add(runWrk(work, server, route));
        }
        resident.add(server.residentBytes() / 1_000_000);
      }
      compare(predict, health, report);
      compare(complete, health, report);
      report.note(
          "Under `wrk` the server held %d MB after the warm-up, and %d MB at the end."
              .formatted(resident.get(WARM_UP_ROUNDS - 1), resident.get(resident.size() - 1)));
    }
  }

  private static Path bodies(Path file, List<Typing> inputs) throws IOException {
    return Files.write(
        file, Typing.texts(inputs).stream().map(text -> Server.body(text, 3)).toList());
  }

  private static void compare(Route route, Route health, Report report) {
    report.row(
        "`" + route.path() + "` under `wrk`",
        "%s; %d errors"
            .formatted(route.median(), route.results().stream().mapToLong(WrkResult::errors).sum()),
        "`/health` %,.0f a second".formatted(health.median().rate()),
        "%.0f%% of the rate".formatted(100 * route.median().rate() / health.median().rate()),
        "70% of the rate");
  }

  private static WrkResult runWrk(Workspace work, Server server, Route route)
      throws IOException, InterruptedException {
    Path script = work.launcher().resolveSibling("bench/requests.lua");
    List<Object> words = new ArrayList<>(List.of("wrk", "-t1", "-c64", "-d" + SECONDS_A_TURN));
    words.addAll(List.of("-s", script, server.address(route.path()), "--"));
    words.addAll(route.bodies());
    List<String> output =
        Files.readAllLines(
            ProcessRun.of(work.file("wrk.out"), ProcessRun.command(words.toArray())).output());
    String[] figures = output.get(output.size() - 1).split(" ", -1);
    return new WrkResult(
        Double.parseDouble(figures[1]),
        Long.parseLong(figures[2]),
        Long.parseLong(figures[3]),
        Long.parseLong(figures[4]));
  }

  private static boolean hasWrk() throws InterruptedException {
    try {
      new ProcessBuilder("wrk", "--version").start().waitFor();
      return true;
    } catch (IOException absent) {
      return false;
    }
  }
}
