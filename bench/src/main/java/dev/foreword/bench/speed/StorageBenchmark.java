package dev.foreword.bench.speed;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.bench.peer.KenLm;
import dev.foreword.model.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The size of an unpruned model, against KenLM's quantised trie. Nothing is timed. */
public final class StorageBenchmark implements Benchmark {
  @Override
  public String name() {
    return "storage";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    for (CorpusSplit split : work.splits()) {
      String what = "Bytes an n-gram, " + split;
      double ours = bytesAnNgram(work.model(split));
      if (work.kenLm().isPresent(report)) {
        Path trie = work.kenLm().convert(split, KenLm.QUANTISED_TRIE);
        double peer = (double) Files.size(trie) / (double) work.kenLm().ngrams(split);
        Files.delete(trie);
        report.row(
            what,
            "%.2f".formatted(ours),
            "KenLM quantised trie %.2f".formatted(peer),
            Report.asLarge(ours, peer),
            "5.5");
      } else {
        report.row(what, "%.2f".formatted(ours), "5.5");
      }
    }
  }

  private static double bytesAnNgram(Path file) {
    try (Model model = Model.open(file)) {
      return (double) model.info().bytes() / (double) model.info().ngrams();
    }
  }
}
