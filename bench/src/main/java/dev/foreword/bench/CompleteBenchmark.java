package dev.foreword.bench;

import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import org.apache.lucene.search.suggest.analyzing.FreeTextSuggester;

/** The time of one library call for three completions, beside Lucene's, which forgives no slip. */
final class CompleteBenchmark implements Benchmark {
  private static final int K = 3;
  private static final int MOST_QUERIES = 30_000;

  @Override
  public String name() {
    return "complete";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    FreeTextSuggester lucene = Lucene.suggester(work, Split.TENTH);
    List<String> lines = HeldOutWord.linesOf(work.devFiles());
    List<HeldOutWord> words =
        HeldOutWord.in(lines).stream().filter(at -> at.word().matches("[A-Za-z']+")).toList();
    List<HeldOutWord> longWords = SlipsBenchmark.longWords(lines);
    Random random = new Random(1);
    Slip[] slips = Slip.values();
    try (Model model = Model.open(work.model(Split.TENTH))) {
      Race race = new Race(Predictor.of(model), lucene, report);
      new Race(race.predictor().withAdaptation(false), lucene, report)
          .run("n-grams alone, after each letter", words, CompleteBenchmark::everyStart, "faster");
      race.run("after each letter", words, CompleteBenchmark::everyStart, "faster");
      for (int typed : new int[] {3, 5, 7}) {
        race.run(
            typed + " letters",
            words,
            word -> word.length() < typed ? List.of() : List.of(word.substring(0, typed)),
            "");
      }
      race.run(
          "5 letters with a slip",
          longWords,
          word ->
              List.of(slips[random.nextInt(slips.length)].in(word, SlipsBenchmark.TYPED, random)),
          "");
    }
  }

  private static List<String> everyStart(String word) {
    List<String> starts = new ArrayList<>();
    for (int typed = 1; typed <= word.length(); typed++) {
      starts.add(word.substring(0, typed));
    }
    return starts;
  }

  private record Moment(HeldOutWord at, String letters) {}

  private record Race(Predictor predictor, FreeTextSuggester lucene, Report report) {
    void run(
        String what, List<HeldOutWord> words, Function<String, List<String>> typed, String target) {
      List<Moment> moments = new ArrayList<>();
      words.forEach(
          at -> typed.apply(at.word()).forEach(letters -> moments.add(new Moment(at, letters))));
      Collections.shuffle(moments, new Random(1));
      int count = Math.min(moments.size(), MOST_QUERIES);
      String[] raw = new String[count];
      String[] clean = new String[count];
      for (int i = 0; i < count; i++) {
        Moment moment = moments.get(i);
        raw[i] = moment.at().typing(moment.letters());
        String context = Typing.of(moment.at().before()).lastWords(Lucene.ORDER - 1);
        clean[i] = context.stripLeading() + moment.letters().toLowerCase(Locale.ROOT);
      }
      List<Latencies> times =
          Latencies.race(
              count, List.of(i -> predictor.complete(raw[i], K), i -> lucene.lookup(clean[i], K)));
      Latencies ours = times.get(0);
      Latencies peer = times.get(1);
      report.row(
          "`complete(text, %d)`, %s model, %s: median / p99".formatted(K, Split.TENTH, what),
          both(ours),
          "Lucene " + both(peer),
          Report.asFast(ours.percentile(50), peer.percentile(50)),
          target);
    }

    private static String both(Latencies times) {
      return Report.microseconds(times.percentile(50))
          + " / "
          + Report.microseconds(times.percentile(99));
    }
  }
}
