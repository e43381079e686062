package dev.foreword.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** KenLM's ARPA file imported, and Foreword's read by KenLM. */
final class ArpaBenchmark implements Benchmark {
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
    Path arpa = Run.of(work.file("tenth.arpa"), work.kenLm().lmplz(Split.TENTH)).output();
    Path trie = work.file("arpa.trie");
    Path model = work.file("imported.fwm");
    List<Run> runs =
        Run.medians(
            ROUNDS,
            work.file("import.out"),
            List.of(
                work.command("import", arpa, "-o", model),
                Run.command(work.kenLm().program("build_binary"), "trie", arpa, trie)));
    Run ours = runs.get(0);
    Run peer = runs.get(1);
    report.row(
        "Importing the 5-gram ARPA (%s), %s"
            .formatted(Report.gigabytes((double) Files.size(arpa)), Split.TENTH),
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
    Run ours = work.foreword("export.out", "export", "-m", model, "-o", arpa);
    report.row("Exporting the 5-gram model, " + Split.TENTH, ours.timeAndMemory(), "");
    Perplexity.compare(work, model, arpa, "exported and read by KenLM", report);
    Files.delete(arpa);
  }
}
