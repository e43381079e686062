package dev.foreword.bench.accuracy;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.HeldOutWord;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.english.English;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.predict.Profile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What the first half of a book teaches the built-in model about the second. */
public final class ProfileBenchmark implements Benchmark {
  private static final int WORDS_IN_A_FEW_PAGES = 1500;

  @Override
  public String name() {
    return "profile";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException {
    Optional<String> book = Workspace.setting("BOOK");
    if (book.isEmpty()) {
      report.note("Profiles are not measured: set `BOOK` to a long text by one author.");
      return;
    }
    List<String> lines = Files.readAllLines(Path.of(book.get()));
    List<String> firstHalf = lines.subList(0, lines.size() / 2);
    List<String> secondHalf = lines.subList(lines.size() / 2, lines.size());
    List<HeldOutWord> words = HeldOutWord.in(secondHalf);
    try (Model model = English.model();
        Profile profile = Profile.inMemory()) {
      Predictor alone = Predictor.of(model);
      Predictor mixed = alone.withProfile(profile);
      double top3 = top(3, alone, words);
      int learned = 0;
      int line = 0;
      while (learned < WORDS_IN_A_FEW_PAGES && line < firstHalf.size()) {
        learned += profile.learn(firstHalf.get(line++));
      }
      row(report, "Top-3 after %,d words".formatted(learned), top(3, mixed, words), top3, "");
      learned += profile.learn(String.join("\n", firstHalf.subList(line, firstHalf.size())));
      String half = " after the first half, %,d words".formatted(learned);
      row(report, "Top-3" + half, top(3, mixed, words), top3, "up by 20%");
      row(report, "Top-1" + half, top(1, mixed, words), top(1, alone, words), "");
      double saved = KeystrokesBenchmark.percent(mixed, secondHalf);
      row(
          report,
          "Keystrokes saved" + half,
          saved,
          KeystrokesBenchmark.percent(alone, secondHalf),
          "");
      List<HeldOutWord> others = HeldOutWord.in(HeldOutWord.linesOf(work.devFiles()));
      row(
          report,
          "Top-3 on `dev/`, with that author's profile",
          top(3, mixed, others),
          top(3, alone, others),
          "");
    }
    report.note(
        "Profile: %,d words in the second half of %s."
            .formatted(words.size(), Path.of(book.get()).getFileName()));
  }

  private static double top(int k, Predictor predictor, List<HeldOutWord> words) {
    long hits =
        words.parallelStream().filter(at -> at.isAmong(predictor.next(at.before(), k))).count();
    return 100.0 * hits / words.size();
  }

  private static void row(Report report, String what, double mixed, double alone, String target) {
    report.row(
        what,
        "%.2f%%".formatted(mixed),
        "no profile %.2f%%".formatted(alone),
        "%+.1f%%".formatted(100 * (mixed / alone - 1)),
        target);
  }
}
