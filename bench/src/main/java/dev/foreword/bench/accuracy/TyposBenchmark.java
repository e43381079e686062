package dev.foreword.bench.accuracy;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.HeldOutWord;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Typo;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Suggestion;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/**
 * How often a long word is found from five letters with a typo, and what that costs without one.
 */
public final class TyposBenchmark implements Benchmark {
  private static final int TYPED = 5;
  private static final int K = 3;

  @Override
  public String name() {
    return "typos";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    List<HeldOutWord> words = longWords(HeldOutWord.linesOf(work.devFiles()));
    for (CorpusSplit split : work.splits()) {
      try (Model model = Model.open(work.model(split))) {
        measure(Predictor.of(model).withAdaptation(false), words, split + " model", report);
      }
    }
    report.note("Typos: %,d words of `dev/`, each with each kind of typo.".formatted(words.size()));
  }

  private static List<HeldOutWord> longWords(List<String> lines) {
    return HeldOutWord.in(lines).stream().filter(at -> at.word().matches("[A-Za-z]{7,}")).toList();
  }

  private static void measure(
      Predictor predictor, List<HeldOutWord> words, String model, Report report) {
    Function<HeldOutWord, String> cleanly = at -> at.typing(at.word().substring(0, TYPED));
    double clean = found(words, at -> predictor.complete(cleanly.apply(at), K));
    double strict = found(words, at -> exactPrefixes(predictor, cleanly.apply(at)));
    report.row(
        "Top-3 from five clean letters, " + model,
        "%.2f%%".formatted(clean),
        "exact prefixes alone %.2f%%".formatted(strict),
        "%.2f points lost".formatted(strict - clean),
        "under 0.3");
    List<String> kinds = new ArrayList<>();
    double mistyped = 0;
    for (Typo typo : Typo.values()) {
      Random random = new Random(1);
      double share =
          found(words, at -> predictor.complete(at.typing(typo.in(at.word(), TYPED, random)), K));
      kinds.add("%s %.1f%%".formatted(typo, share));
      mistyped += share / Typo.values().length;
    }
    report.row(
        "Top-3 from five letters with one typo, " + model,
        "%.2f%%".formatted(mistyped),
        "",
        "%.1f%% as often".formatted(100 * mistyped / clean),
        "75%");
    report.note("By typo, %s: %s.".formatted(model, String.join(", ", kinds)));
  }

  /** Corrections never change the order of the rest, so a longer list shows what they displaced. */
  private static List<Suggestion> exactPrefixes(Predictor predictor, String text) {
    for (int asked = K; ; asked *= 4) {
      List<Suggestion> all = predictor.complete(text, asked);
      List<Suggestion> exact =
          all.stream().filter(each -> each.kind() != Suggestion.Kind.CORRECTION).limit(K).toList();
      if (exact.size() == K || all.size() < asked) {
        return exact;
      }
    }
  }

  private static double found(
      List<HeldOutWord> words, Function<HeldOutWord, List<Suggestion>> ask) {
    return 100.0 * words.stream().filter(at -> at.isAmong(ask.apply(at))).count() / words.size();
  }
}
