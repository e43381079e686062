package dev.foreword.bench.peer;

import dev.foreword.bench.harness.ProcessRun;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The R package quanteda, run by the {@code Rscript} that {@code RSCRIPT} names. */
public final class Quanteda {
  private Quanteda() {}

  /** Whether it is there. If not, the report says so. */
  public static boolean isPresent(Report report) {
    boolean present = Workspace.setting("RSCRIPT").isPresent();
    if (!present) {
      report.note("quanteda is absent: set `RSCRIPT` to an `Rscript` that has it.");
    }
    return present;
  }

  /** Runs one of the scripts in bench/src/main/r. */
  public static ProcessRun run(Workspace work, String script, List<?> arguments)
      throws IOException, InterruptedException {
    List<Object> words = new ArrayList<>();
    words.add(Workspace.setting("RSCRIPT").orElseThrow());
    words.add(work.launcher().resolveSibling("bench/src/main/r").resolve(script));
    words.addAll(arguments);
    return ProcessRun.of(
        work.file(script + ".out"), ProcessRun.inUtf8(ProcessRun.command(words.toArray())));
  }
}
