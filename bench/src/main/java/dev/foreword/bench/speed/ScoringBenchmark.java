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
    Path model = work.pretokenizedModel();
    int cores = Runtime.getRuntime().availableProcessors();
    List<ProcessRun> runs =
        ProcessRun.medians(
            ROUNDS,
            work.file("scores.out"),
            List.of(
                work.command("score", "--pretokenized", "--threads", cores, "-m", model, tokens),
                work.command("score", "--pretokenized", "--threads", 1, "-m", model, tokens),
                kenLm.query("sentence", kenLm.convert(CorpusSplit.TENTH, "trie"), tokens),
                kenLm.query("sentence", kenLm.convert(CorpusSplit.TENTH, "probing"), tokens)));
    ProcessRun parallel = runs.get(0);
    ProcessRun single = runs.get(1);
    ProcessRun trie = runs.get(2);
    ProcessRun probing = runs.get(3);
    String what = "`score`, " + cores + " threads";
    report.speed(what, parallel, "KenLM trie", trie, "2 times as fast");
    report.speed(what, parallel, "KenLM probing", probing, "");
    report.speed("`score`, 1 thread", single, "KenLM trie", trie, "");
    report.speed("`score`, 1 thread", single, "KenLM probing", probing, "");
    report.memory("Peak memory of " + what, parallel, "KenLM trie", trie, "");
  }
}
