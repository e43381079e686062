package dev.foreword.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Perplexity and the speed of scoring, beside KenLM's {@code query} on the same tokens. */
final class ScoringBenchmark implements Benchmark {
  private static final int ROUNDS = 3;

  @Override
  public String name() {
    return "scoring";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    KenLm kenLm = work.kenLm();
    if (!kenLm.isPresent(report)) {
      return;
    }
    Path trie = work.file("tenth.trie");
    Path arpa = Run.of(work.file("tenth.arpa"), kenLm.lmplz(Split.TENTH)).output();
    Run.of(work.file("trie.out"), Run.command(kenLm.program("build_binary"), "trie", arpa, trie));
    Files.delete(arpa);
    comparePerplexity(work, trie, report);
    if (Files.isDirectory(work.text(Split.TRAIN))) {
      compareSpeed(work, trie, report);
    }
  }

  private static void comparePerplexity(Workspace work, Path trie, Report report)
      throws IOException, InterruptedException {
    Path tokens = work.foreword("dev.tokens", "clean", "--keep-profanity", work.dev()).output();
    Evaluated ours = Evaluated.of(work, "--pretokenized", "-m", work.pretokenizedModel(), tokens);
    String summary = Files.readString(query(work, "summary", trie, tokens).output());
    for (boolean withUnknown : List.of(true, false)) {
      double own = ours.total(withUnknown ? "perplexity" : "perplexityWithoutUnknown");
      double peer = figure(summary, withUnknown ? "including" : "excluding");
      report.row(
          "Perplexity of `dev/` %s unknown words, `--pretokenized`, %s"
              .formatted(withUnknown ? "with" : "without", Split.TENTH),
          "%.3f".formatted(own),
          "KenLM %.3f".formatted(peer),
          "%.4f%% apart".formatted(100 * Math.abs(own / peer - 1)),
          "within 0.1%");
    }
  }

  private static void compareSpeed(Workspace work, Path trie, Report report)
      throws IOException, InterruptedException {
    Path model = work.pretokenizedModel();
    Path tokens = unseenTokens(work);
    double ours = Double.POSITIVE_INFINITY;
    double peer = Double.POSITIVE_INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
      Run run = work.foreword("score.out", "score", "--pretokenized", "-m", model, tokens);
      ours = Math.min(ours, run.seconds());
      peer = Math.min(peer, query(work, "sentence", trie, tokens).seconds());
    }
    report.row(
        "Scoring each sentence of a tenth of `train/`, model of " + Split.TENTH,
        Report.seconds(ours),
        "KenLM trie " + Report.seconds(peer),
        Report.asFast(ours, peer),
        "2 times as fast");
  }

  /** Every tenth line of {@code train/}, less those that the models were trained on. */
  private static Path unseenTokens(Workspace work) throws IOException, InterruptedException {
    Path text = work.file("unseen.txt");
    try (Writer out = Files.newBufferedWriter(text)) {
      for (Path dev : work.devFiles()) {
        Path name = dev.getFileName();
        Set<String> seen = new HashSet<>(Files.readAllLines(work.text(Split.TENTH).resolve(name)));
        try (Stream<String> all = Files.lines(work.text(Split.TRAIN).resolve(name))) {
          Iterator<String> lines = all.iterator();
          for (int number = 0; lines.hasNext(); number++) {
            String line = lines.next();
            if (number % 10 == 5 && !seen.contains(line)) {
              out.append(line).append('\n');
            }
          }
        }
      }
    }
    return work.foreword("unseen.tokens", "clean", "--keep-profanity", text).output();
  }

  private static Run query(Workspace work, String detail, Path trie, Path tokens)
      throws IOException, InterruptedException {
    ProcessBuilder query = Run.command(work.kenLm().program("query"), "-v", detail, trie);
    return Run.of(work.file("query.out"), query.redirectInput(tokens.toFile()));
  }

  private static double figure(String summary, String which) throws IOException {
    Matcher line = Pattern.compile("Perplexity " + which + " OOVs:\\s+(\\S+)").matcher(summary);
    if (!line.find()) {
      throw new IOException("query printed no perplexity");
    }
    return Double.parseDouble(line.group(1));
  }
}
