package dev.foreword.bench;

import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** The time of one call with a neural part, while someone types. */
final class TypingBenchmark implements Benchmark {
  @Override
  public String name() {
    return "typing";
  }

  @Override
  public boolean runsUnasked() {
    return false;
  }

  /** The words come in their order, and are far more than the predictor remembers. */
  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    List<HeldOutWord> words = HeldOutWord.in(HeldOutWord.everyTenthLine(work.devFiles()));
    List<String> nexts = words.stream().map(HeldOutWord::before).toList();
    List<String> keys = words.stream().flatMap(HeldOutWord::keyPresses).toList();
    for (Split split : work.splits()) {
      try (Model model = Model.open(NeuralBenchmark.model(work, split, report))) {
        Predictor predictor = Predictor.of(model);
        time("`next` after each word, " + split, nexts, text -> predictor.next(text, 3), report);
        time(
            "`complete` at each letter, " + split,
            keys,
            text -> predictor.complete(text, 3),
            report);
      }
    }
  }

  private static void time(
      String what, List<String> texts, Function<String, Object> ask, Report report) {
    Latencies times = Latencies.race(texts.size(), List.of(i -> ask.apply(texts.get(i)))).get(0);
    report.row(
        what + ", with the net: median and p99",
        Report.microseconds(times.percentile(50))
            + ", "
            + Report.microseconds(times.percentile(99)),
        "median 330 µs");
  }
}
