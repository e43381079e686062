package dev.foreword.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Server;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.bench.peer.Lucene;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Profile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The time from opening a model, or starting a process, to the first completion. */
record ColdStart(String label, Path model, @Nullable Path profile) {
  private static final String TEXT = "It was one of the most impo";
  private static final int ROUNDS = 3;

  static void report(List<ColdStart> starts, Workspace work, Report report)
      throws IOException, InterruptedException {
    Path stored = Lucene.file(work, report);
    String lucene = median(() -> inLucene(stored));
    report.table(
        "Milliseconds to the first answer", List.of("Library", "Lucene", "Command", "HTTP"));
    for (ColdStart start : starts) {
      report.cells(
          start.label,
          List.of(
              median(start::inLibrary),
              start.model.equals(work.model(CorpusSplit.TENTH)) && start.profile == null
                  ? lucene
                  : "",
              median(() -> start.byCommand(work)),
              median(() -> start.overHttp(work))));
    }
  }

  private interface Timing {
    double seconds() throws IOException, InterruptedException;
  }

  private static String median(Timing timing) throws IOException, InterruptedException {
    List<Double> times = new ArrayList<>();
    while (times.size() < ROUNDS) {
      times.add(timing.seconds());
    }
    times.sort(null);
    return "%,.0f".formatted(1e3 * times.get(ROUNDS / 2));
  }

  private static double inLucene(Path stored) throws IOException {
    long start = System.nanoTime();
    Lucene.load(stored).lookup("of the most impo", 3);
    return secondsSince(start);
  }

  private double inLibrary() {
    long start = System.nanoTime();
    try (Model opened = Model.open(model);
        Profile own = profile == null ? null : Profile.open(profile)) {
      Predictor predictor = Predictor.of(opened);
      (own == null ? predictor : predictor.withProfile(own)).complete(TEXT, 3);
      return secondsSince(start);
    }
  }

  private double byCommand(Workspace work) throws IOException, InterruptedException {
    List<Object> words = new ArrayList<>(List.of("complete", TEXT));
    words.addAll(options());
    return work.foreword("answers.out", words.toArray()).seconds();
  }

  private double overHttp(Workspace work) throws IOException {
    long start = System.nanoTime();
    try (Server server = new Server(work, options())) {
      server.call("/api/complete", Server.body(TEXT, 3).getBytes(UTF_8));
      return secondsSince(start);
    }
  }

  private List<?> options() {
    return profile == null ? List.of("-m", model) : List.of("-m", model, "--profile", profile);
  }

  private static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
