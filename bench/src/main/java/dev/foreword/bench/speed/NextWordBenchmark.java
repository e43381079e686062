package dev.foreword.bench.speed;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Job;
import dev.foreword.bench.harness.Latencies;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Text;
import dev.foreword.bench.harness.Typing;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.bench.peer.Lucene;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.lucene.search.suggest.analyzing.FreeTextSuggester;

/** The time of one library call for three suggestions, beside Lucene's. */
public final class NextWordBenchmark implements Benchmark {
  private static final int K = 3;
  private static final Duration TURN = Duration.ofMillis(1500);

  @Override
  public String name() {
    return "next";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    FreeTextSuggester lucene = Lucene.load(Lucene.file(work, report));
    List<Typing> inputs = Lucene.answerable(Typing.shuffled(work, Typing::beforeWord));
    List<String> raw = Typing.texts(inputs);
    List<String> clean = Lucene.queries(inputs);
    try (Model model = Model.open(work.model(CorpusSplit.TENTH));
        Model likeLucene = Model.open(trainLikeLucene(work))) {
      Predictor alike = Predictor.of(likeLucene).withAdaptation(false);
      Predictor predictor = Predictor.of(model);
      Predictor alone = predictor.withAdaptation(false);
      List<Latencies> times =
          Latencies.interleaved(
              raw.size(),
              TURN,
              List.of(
                  i -> alike.next(clean.get(i), K),
                  i -> alone.next(raw.get(i), K),
                  i -> predictor.next(raw.get(i), K),
                  i -> lucene.lookup(clean.get(i), K)));
      Latencies peer = times.get(3);
      rows("next", "like for like", times.get(0), peer, "10 times as fast", report);
      rows("next", "n-grams alone", times.get(1), peer, "10 times as fast", report);
      rows("next", "default settings", times.get(2), peer, "Faster", report);
      measureCompletion(predictor, lucene, work, report);
    }
  }

  private static void measureCompletion(
      Predictor predictor, FreeTextSuggester lucene, Workspace work, Report report)
      throws IOException {
    List<Typing> inputs = Lucene.answerable(Typing.shuffled(work, Typing::afterEachLetter));
    List<String> raw = Typing.texts(inputs);
    List<String> clean = Lucene.queries(inputs);
    List<Latencies> times =
        Latencies.interleaved(
            raw.size(),
            TURN,
            List.of(i -> predictor.complete(raw.get(i), K), i -> lucene.lookup(clean.get(i), K)));
    rows("complete", "default settings", times.get(0), times.get(1), "", report);
  }

  /** A model of Lucene's tokens, with n-grams as long as Lucene's. */
  private static Path trainLikeLucene(Workspace work) throws IOException, InterruptedException {
    Text tokens = new Text("Clean tokens", work.tokens(CorpusSplit.TENTH));
    Job.TRAIN.run(work, tokens, "--pretokenized", "--order", Lucene.ORDER);
    return Job.TRAIN.outputFile(work, tokens);
  }

  private static void rows(
      String method,
      String settings,
      Latencies ours,
      Latencies peer,
      String target,
      Report report) {
    for (int percent : new int[] {50, 99}) {
      report.row(
          "`%s(text, %d)`, %s, %s".formatted(method, K, settings, percent == 50 ? "median" : "p99"),
          Report.microseconds(ours.percentile(percent)),
          "Lucene " + Report.microseconds(peer.percentile(percent)),
          Report.asFast(ours.percentile(percent), peer.percentile(percent)),
          target);
    }
  }
}
