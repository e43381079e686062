package dev.foreword.bench.speed;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Job;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Text;
import dev.foreword.bench.harness.Texts;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.bench.peer.KenLm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The speed of scoring, beside KenLM's {@code query} on the same tokens. */
public final class ScoringBenchmark implements Benchmark {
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
    Path text = Files.write(work.file("unseen.txt"), Texts.unseenLines(work, n -> n % 10 == 5));
    Path tokens = work.once(Job.CLEAN, new Text("Unseen lines", text)).output();
    List<ProcessRun> runs =
        ProcessRun.medians(
            ROUNDS,
            work.file("scores.out"),
            List.of(
                work.command("score", "--pretokenized", "-m", work.pretokenizedModel(), tokens),
                kenLm.query("sentence", kenLm.trie(), tokens),
                kenLm.query("sentence", kenLm.model(CorpusSplit.TENTH), tokens)));
    row(runs.get(0), "trie", runs.get(1), "2 times as fast", report);
    row(runs.get(0), "probing", runs.get(2), "", report);
  }

  private static void row(
      ProcessRun ours, String form, ProcessRun peer, String target, Report report) {
    report.row(
        "`score`, a large file",
        ours.timeAndMemory(),
        "KenLM " + form + " " + peer.timeAndMemory(),
        Report.asFast(ours.seconds(), peer.seconds()),
        target);
  }
}
