package dev.foreword.bench.speed;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.bench.peer.Perplexity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** KenLM's ARPA file imported, and Foreword's read by KenLM. */
public final class ArpaBenchmark implements Benchmark {
  private static final int ROUNDS = 3;

  @Override
  public String name() {
    return "arpa";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    if (work.kenLm().isPresent(report)) {
      measureImport(work, report);
      measureExport(work, report);
    }
  }

  private static void measureImport(Workspace work, Report report)
      throws IOException, InterruptedException {
    Path arpa = work.kenLm().arpa(CorpusSplit.TENTH);
    Path trie = work.file("arpa.trie");
    Path model = work.file("imported.fwm");
    List<ProcessRun> runs =
        ProcessRun.medians(
            ROUNDS,
            work.file("import.out"),
            List.of(
                work.command("import", arpa, "-o", model),
                work.kenLm().buildBinary("trie", arpa, trie)));
    ProcessRun ours = runs.get(0);
    ProcessRun peer = runs.get(1);
    String what =
        "Importing the 5-gram ARPA (%s), %s"
            .formatted(Report.gigabytes((double) Files.size(arpa)), CorpusSplit.TENTH);
    report.speed(what, ours, "`build_binary trie`", peer, "2 times as fast");
    report.memory("Peak memory of that", ours, "`build_binary trie`", peer, "");
    Perplexity.compare(work, model, trie, "KenLM's ARPA imported", report);
    Files.delete(model);
  }

  private static void measureExport(Workspace work, Report report)
      throws IOException, InterruptedException {
    Path model = work.pretokenizedModel();
    Path arpa = work.file("exported.arpa");
    ProcessRun ours = work.foreword("export.out", "export", "-m", model, "-o", arpa);
    report.row("Exporting the 5-gram model, " + CorpusSplit.TENTH, ours.timeAndMemory(), "");
    Perplexity.compare(work, model, arpa, "exported and read by KenLM", report);
    Files.delete(arpa);
  }
}
