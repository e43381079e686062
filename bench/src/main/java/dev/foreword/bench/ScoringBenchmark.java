package dev.foreword.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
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
    kenLm.buildTrie(arpa, trie);
    Files.delete(arpa);
    Perplexity.compare(work, work.pretokenizedModel(), trie, "`--pretokenized`", report);
    if (Files.isDirectory(work.text(Split.TRAIN))) {
      compareSpeed(work, trie, report);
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
      peer = Math.min(peer, work.kenLm().query("sentence", trie, tokens).seconds());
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
}
