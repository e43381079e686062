package dev.foreword.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Top-1 and top-3 on held-out text, as the program that {@code SCORER} names counts them. */
final class AccuracyBenchmark implements Benchmark {
  private static final Pattern MEAN = Pattern.compile("(?m)^mean .*top-1 +(\\S+) +top-3 +(\\S+)$");

  @Override
  public String name() {
    return "accuracy";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    Optional<String> scorer = Workspace.setting("SCORER");
    if (scorer.isEmpty()) {
      report.note("Accuracy is not measured: set `SCORER` to the scoring program.");
      return;
    }
    for (Split split : work.splits()) {
      report.row(
          "Top-1 / top-3 on `dev/`, trained on " + split,
          score(work, scorer.get(), " -m " + quoted(work.model(split))),
          split == Split.TENTH ? "top-3 27.3" : "top-3 31.8");
    }
    report.row(
        "Top-1 / top-3 on `dev/`, built-in model", score(work, scorer.get(), ""), "top-3 23.8");
  }

  private static String score(Workspace work, String scorer, String options)
      throws IOException, InterruptedException {
    String predict = quoted(work.launcher()) + " predict -k 3" + options;
    ProcessBuilder command = Run.command(scorer, "--run", predict);
    work.devFiles().forEach(file -> command.command().add(file.toString()));
    Path scores = Run.of(work.file("scores.out"), command).output();
    Matcher mean = MEAN.matcher(Files.readString(scores));
    if (!mean.find()) {
      throw new IOException("The scorer wrote no line with the mean in " + scores);
    }
    return mean.group(1) + " / " + mean.group(2);
  }

  /** The scorer hands its command to a shell. */
  private static String quoted(Path path) {
    return "'" + path.toString().replace("'", "'\\''") + "'";
  }
}
