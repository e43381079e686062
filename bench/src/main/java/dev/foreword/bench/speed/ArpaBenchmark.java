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
    Path arpa =
        ProcessRun.of(work.file("tenth.arpa"), work.kenLm().lmplz(CorpusSplit.TENTH)).output();
    Path trie = work.file("arpa.trie");
    Path model = work.file("imported.fwm");
    List<ProcessRun> runs =
        ProcessRun.medians(
            ROUNDS,
            work.file("import.out"),
            List.of(
                work.command("import", arpa, "-o", model),
                ProcessRun.command(work.kenLm().program("build_binary"), "trie", arpa, trie)));
    ProcessRun ours = runs.get(0);
    ProcessRun peer = runs.get(1);
    report.row(
        "Importing the 5-gram ARPA (%s), %s"
            .formatted(Report.gigabytes((double) Files.size(arpa)), CorpusSplit.TENTH),
        Report.seconds(ours.seconds()),
        "`build_binary trie` " + Report.seconds(peer.seconds()),
        Report.asFast(ours.seconds(), peer.seconds()),
        "2 times as fast");
    if (ours.peakBytes() > 0) {
      report.row(
          "Peak resident memory of that",
          Report.gigabytes((double) ours.peakBytes()),
          "`build_binary trie` " + Report.gigabytes((double) peer.peakBytes()),
          Report.asLarge((double) ours.peakBytes(), (double) peer.peakBytes()),
          "");
    }
    Files.delete(arpa);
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
