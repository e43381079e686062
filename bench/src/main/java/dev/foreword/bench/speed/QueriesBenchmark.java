package dev.foreword.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Job;
import dev.foreword.bench.harness.Latencies;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Query;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Server;
import dev.foreword.bench.harness.Text;
import dev.foreword.bench.harness.Texts;
import dev.foreword.bench.harness.Typing;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.bench.peer.Lucene;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Profile;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.lucene.search.suggest.analyzing.FreeTextSuggester;

/** Ordinary and hard queries through the library, the command and HTTP, beside Lucene. */
public final class QueriesBenchmark implements Benchmark {
  private static final Duration TURN = Duration.ofMillis(100);
  private static final Duration WARM_UP_TURN = Duration.ofMillis(300);
  private static final double COMMAND_NANOS = 1e9;
  private static final int COMMAND_CHARS = 50_000_000;
  private static final int MOST_BODIES = 20_000;

  @Override
  public String name() {
    return "queries";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    Path file = work.model(CorpusSplit.TENTH);
    Text writing = Texts.firstPart(work, work.input(CorpusSplit.TENTH), 7);
    work.once(Job.LEARN, writing);
    Path profileFile = Job.LEARN.outputFile(work, writing);
    Table table = new Table(work, Lucene.load(Lucene.file(work, report)), report);
    report.table(
        "Microseconds, median / p99", List.of("Library", "Lucene", "Command, mean", "HTTP"));
    table.floor();
    try (Model model = Model.open(file)) {
      Predictor predictor = Predictor.of(model);
      table.rows(Query.varied(work), predictor, "-m", file);
      List<Query> alone = Query.ordinary("n-grams alone", work, true);
      table.rows(alone, predictor.withAdaptation(false), "-m", file, "--no-adapt");
      try (Profile profile = Profile.open(profileFile)) {
        List<Query> mixed = Query.ordinary("a large profile", work, false);
        table.rows(mixed, predictor.withProfile(profile), "-m", file, "--profile", profileFile);
      }
    }
    List<ColdStart> starts = new ArrayList<>();
    starts.add(new ColdStart("The " + CorpusSplit.TENTH + " model", file, null));
    starts.add(new ColdStart("With a large profile", file, profileFile));
    if (work.hasNeuralModel(CorpusSplit.TENTH, report)) {
      Path neural = work.neuralModel(CorpusSplit.TENTH);
      try (Model model = Model.open(neural)) {
        table.rows(Query.inOrder("a neural part", work), Predictor.of(model), "-m", neural);
      }
      starts.add(new ColdStart("With a neural part", neural, null));
    }
    if (work.largestSplit() == CorpusSplit.TRAIN) {
      starts.add(
          new ColdStart(
              "The " + CorpusSplit.TRAIN + " model", work.model(CorpusSplit.TRAIN), null));
    }
    ColdStart.report(starts, work, report);
  }

  private record Table(Workspace work, FreeTextSuggester lucene, Report report) {
    void floor() throws IOException, InterruptedException {
      List<String> texts = Typing.texts(Typing.shuffled(work, Typing::beforeWord));
      Path lines = Files.write(work.file("queries.txt"), texts);
      double counting =
          1e9 * ProcessRun.wc(work.file("wc.out"), List.of(lines)).seconds() / texts.size();
      Latencies timer = Latencies.interleaved(texts.size(), TURN, List.of(texts::get)).get(0);
      try (Server server = new Server(work, List.of())) {
        IntFunction<Object> health = i -> server.call("/health", new byte[0]);
        Latencies http =
            Latencies.interleaved(1, WARM_UP_TURN.multipliedBy(2), List.of(health)).get(0);
        report.cells(
            "Floor: an empty call, `wc -lwmL`, `/health`",
            List.of(both(timer), "", micros(counting), both(http)));
      }
    }

    /** The options give the command and the server the settings that the predictor has. */
    void rows(List<Query> queries, Predictor predictor, Object... options)
        throws IOException, InterruptedException {
      try (Server server = new Server(work, List.of(options))) {
        for (Query query : List.of(queries.get(0), queries.get(queries.size() - 1))) {
          inLibrary(query, predictor, WARM_UP_TURN.dividedBy(2));
          overHttp(query, server, WARM_UP_TURN);
        }
        for (Query query : queries) {
          List<Latencies> times = inLibrary(query, predictor, TURN);
          report.cells(
              query.label(),
              List.of(
                  both(times.get(0)),
                  query.suitsLucene() ? both(times.get(1)) : "",
                  micros(byCommand(query, COMMAND_NANOS / times.get(0).mean(), options)),
                  both(overHttp(query, server, TURN))));
        }
      }
    }

    private List<Latencies> inLibrary(Query query, Predictor predictor, Duration turn) {
      List<String> texts = Typing.texts(query.inputs());
      var ask = query.askedOf(predictor);
      List<IntFunction<Object>> calls = new ArrayList<>();
      calls.add(i -> ask.apply(texts.get(i)));
      if (query.suitsLucene()) {
        List<String> clean = Lucene.queries(query.inputs());
        calls.add(i -> lucene.lookup(clean.get(i), query.k()));
      }
      return Latencies.interleaved(texts.size(), turn, calls);
    }

    /** The time of the whole process, for each line of its input. */
    private double byCommand(Query query, double mostLines, Object... options)
        throws IOException, InterruptedException {
      List<String> texts = Typing.texts(query.inputs());
      Path input = work.file("queries.txt");
      int lines = 0;
      try (Writer out = Files.newBufferedWriter(input)) {
        for (long chars = 0; lines < mostLines && chars < COMMAND_CHARS; lines++) {
          String line = texts.get(lines % texts.size()) + "\n";
          out.write(line);
          chars += line.length();
        }
      }
      List<Object> words = new ArrayList<>(List.of(query.command(), "-k", query.k()));
      words.addAll(List.of(options));
      ProcessBuilder command = work.command(words.toArray()).redirectInput(input.toFile());
      return 1e9 * ProcessRun.of(work.file("answers.out"), command).seconds() / lines;
    }

    private static Latencies overHttp(Query query, Server server, Duration turn) {
      String route = "/api/" + query.command();
      List<byte[]> bodies =
          Typing.texts(query.inputs().stream().limit(MOST_BODIES).toList()).stream()
              .map(text -> Server.body(text, query.k()).getBytes(UTF_8))
              .toList();
      return Latencies.interleaved(
              bodies.size(), turn, List.of(i -> server.call(route, bodies.get(i))))
          .get(0);
    }

    private static String both(Latencies times) {
      return micros(times.percentile(50)) + " / " + micros(times.percentile(99));
    }

    private static String micros(double nanos) {
      return String.format(nanos < 1e3 ? "%.2f" : nanos < 1e4 ? "%.1f" : "%,.0f", nanos / 1e3);
    }
  }
}
