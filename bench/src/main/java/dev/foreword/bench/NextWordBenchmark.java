package dev.foreword.bench;

import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.search.suggest.analyzing.FreeTextSuggester;
import org.apache.lucene.util.Version;

/** The time of one library call for three suggestions, beside Lucene's. */
final class NextWordBenchmark implements Benchmark {
  private static final int K = 3;

  @Override
  public String name() {
    return "next";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    FreeTextSuggester lucene = Lucene.suggester(work, Split.TENTH);
    // Lucene refuses a context without words.
    List<Typing> moments =
        Typing.shuffled(work.devFiles()).stream().filter(at -> !at.sentence().isEmpty()).toList();
    String[] raw = moments.stream().map(Typing::text).toArray(String[]::new);
    String[] clean =
        moments.stream().map(at -> at.lastWords(Lucene.ORDER - 1)).toArray(String[]::new);
    try (Model model = Model.open(work.model(Split.TENTH))) {
      Predictor predictor = Predictor.of(model);
      Predictor alone = predictor.withAdaptation(false);
      List<Latencies> times =
          Latencies.race(
              raw.length,
              List.of(
                  i -> alone.next(raw[i], K),
                  i -> predictor.next(raw[i], K),
                  i -> lucene.lookup(clean[i], K)));
      Latencies peer = times.get(2);
      row(
          report,
          "n-grams alone, median",
          times.get(0).percentile(50),
          peer.percentile(50),
          "5 times as fast");
      row(report, "n-grams alone, p99", times.get(0).percentile(99), peer.percentile(99), "");
      row(report, "adapting, median", times.get(1).percentile(50), peer.percentile(50), "faster");
      row(report, "adapting, p99", times.get(1).percentile(99), peer.percentile(99), "");
    }
    report.note(
        "Lucene %s: FreeTextSuggester with %d-grams, given the last words already cleaned; %,d contexts."
            .formatted(Version.LATEST, Lucene.ORDER, raw.length));
  }

  private static void row(Report report, String which, double ours, double peer, String target) {
    report.row(
        "`next(text, %d)` from raw text, %s model, %s".formatted(K, Split.TENTH, which),
        Report.microseconds(ours),
        "Lucene " + Report.microseconds(peer),
        Report.asFast(ours, peer),
        target);
  }
}
