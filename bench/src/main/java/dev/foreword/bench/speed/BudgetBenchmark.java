package dev.foreword.bench.speed;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Training and exploring in 512 MB, against the same with no budget, and against KenLM's. */
public final class BudgetBenchmark implements Benchmark {
  private static final String BUDGET = "512M";

  @Override
  public String name() {
    return "budget";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    CorpusSplit split = work.largestSplit();
    ProcessRun limited = train(split, work, report);
    explore(split == CorpusSplit.TRAIN ? work.full() : work.text(split), work, report);
    if (work.kenLm().isPresent(report)) {
      Path model = work.file("budget.probing");
      ProcessRun peer = work.kenLm().train(split, BUDGET, model);
      Files.delete(model);
      report.row(
          "`train --memory " + BUDGET + "`, " + split,
          Report.seconds(limited.seconds()),
          "KenLM with `-S " + BUDGET + "` " + describe(peer),
          Report.asFast(limited.seconds(), peer.seconds()),
          "3 times as fast");
    }
  }

  private static ProcessRun train(CorpusSplit split, Workspace work, Report report)
      throws IOException, InterruptedException {
    ProcessRun free = work.training(split);
    Path model = work.file("budget.fwm");
    Files.deleteIfExists(model);
    ProcessRun limited =
        work.foreword("budget.out", "train", work.text(split), "-o", model, "--memory", BUDGET);
    report.row(
        "`train --memory " + BUDGET + "`, " + split,
        describe(limited) + ". " + Report.sameBytes(model, work.model(split)),
        "No budget " + describe(free),
        "%.2f times as long".formatted(limited.seconds() / free.seconds()),
        "The same bytes, 640 MB, twice as long");
    Files.delete(model);
    return limited;
  }

  private static void explore(Path text, Workspace work, Report report)
      throws IOException, InterruptedException {
    Path page = work.file("report.html");
    Path freeTables = work.file("tables");
    Path tables = work.file("budget-tables");
    ProcessRun free =
        work.foreword("explore.out", "explore", text, "-o", page, "--tables", freeTables);
    ProcessRun limited =
        work.foreword(
            "explore.out", "explore", text, "-o", page, "--tables", tables, "--memory", BUDGET);
    int equal = 0;
    List<Path> expected;
    try (Stream<Path> files = Files.list(freeTables)) {
      expected = files.toList();
    }
    for (Path table : expected) {
      equal += Files.mismatch(table, tables.resolve(table.getFileName())) < 0 ? 1 : 0;
    }
    report.row(
        "`explore --memory %s`, `%s/`".formatted(BUDGET, text.getFileName()),
        "%s. %d of %d tables are the same".formatted(describe(limited), equal, expected.size()),
        "No budget " + describe(free),
        "%.2f times as long".formatted(limited.seconds() / free.seconds()),
        "The same tables");
  }

  private static String describe(ProcessRun run) {
    return "%s, %,.0f MB".formatted(Report.seconds(run.seconds()), (double) run.peakBytes() / 1e6);
  }
}
