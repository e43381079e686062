package dev.foreword.bench.accuracy;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Evaluated;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Top-1 and top-3 on held-out text, beside those of KenLM's model. */
public final class AccuracyBenchmark implements Benchmark {
  @Override
  public String name() {
    return "accuracy";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    for (CorpusSplit split : work.splits()) {
      String what = "Top-1 / top-3 on `dev/`, trained on " + split;
      Evaluated peer = work.kenLm().isPresent(report) ? evaluateKenLm(split, work) : null;
      Path model = work.model(split);
      String target = split == CorpusSplit.TENTH ? "top-3 28.1" : "";
      row(what, evaluate(work, "-m", model), peer, target, report);
      row(what + ", n-grams alone", evaluate(work, "-m", model, "--no-adapt"), peer, "", report);
    }
    row("Top-1 / top-3 on `dev/`, built-in model", evaluate(work), null, "top-3 24.5", report);
  }

  /**
   * KenLM has no top-k search, so Foreword's runs on KenLM's probabilities, with nothing added to
   * them and no word blocked.
   */
  private static Evaluated evaluateKenLm(CorpusSplit split, Workspace work)
      throws IOException, InterruptedException {
    Path model = work.file("kenlm.fwm");
    work.foreword("import.out", "import", work.kenLm().arpa(split), "-o", model);
    Evaluated result = evaluate(work, "-m", model, "--no-adapt", "--no-blocklist");
    Files.delete(model);
    return result;
  }

  private static Evaluated evaluate(Workspace work, Object... options)
      throws IOException, InterruptedException {
    return Evaluated.of(
        work,
        Stream.concat(Stream.of(work.dev(), "--no-keystrokes"), Stream.of(options)).toArray());
  }

  private static void row(
      String what, Evaluated ours, @Nullable Evaluated peer, String target, Report report) {
    if (peer == null) {
      report.row(what, ours.accuracy(), target);
    } else {
      double gain = ours.meanOfFiles("top3") - peer.meanOfFiles("top3");
      report.row(
          what,
          ours.accuracy(),
          "KenLM " + peer.accuracy(),
          "%+.2f points of top-3".formatted(gain),
          target);
    }
  }
}
