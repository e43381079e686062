package dev.foreword.bench.accuracy;

import dev.foreword.bench.harness.Benchmark;
import dev.foreword.bench.harness.CorpusSplit;
import dev.foreword.bench.harness.Report;
import dev.foreword.bench.harness.Workspace;
import dev.foreword.bench.peer.KenLm;
import dev.foreword.bench.peer.Perplexity;
import dev.foreword.model.Model;
import dev.foreword.model.ModelInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Whether Foreword and {@code lmplz} find the same counts, discounts and perplexity in the same
 * tokens.
 */
public final class CountsBenchmark implements Benchmark {
  /** {@code lmplz} works in floats and prints six digits. */
  private static final double TOLERANCE = 1e-5;

  @Override
  public String name() {
    return "counts";
  }

  @Override
  public void run(Workspace work, Report report) throws IOException, InterruptedException {
    if (!work.kenLm().isPresent(report)) {
      return;
    }
    List<KenLm.Order> peerOrders = work.kenLm().orders(CorpusSplit.TENTH);
    try (Model model = Model.open(work.pretokenizedModel())) {
      for (ModelInfo.Order ours : model.info().orders()) {
        KenLm.Order peer = peerOrders.get(ours.n() - 1);
        report.row(
            "%d-grams and discounts, `--pretokenized`, %s".formatted(ours.n(), CorpusSplit.TENTH),
            describe(ours.ngrams(), ours.discounts()),
            "KenLM " + describe(peer.ngrams(), peer.discounts()),
            agree(ours, peer) ? "equal" : "**different**",
            "equal");
      }
    }
    Path peerModel = work.kenLm().model(CorpusSplit.TENTH);
    Perplexity.compare(work, work.pretokenizedModel(), peerModel, "`--pretokenized`", report);
  }

  private static boolean agree(ModelInfo.Order ours, KenLm.Order peer) {
    boolean agree = ours.ngrams() == peer.ngrams();
    for (int i = 0; i < peer.discounts().size(); i++) {
      agree &= Math.abs(ours.discounts().get(i) - peer.discounts().get(i)) <= TOLERANCE;
    }
    return agree;
  }

  private static String describe(long ngrams, List<Double> discounts) {
    return "%,d; %.5f %.5f %.5f"
        .formatted(ngrams, discounts.get(0), discounts.get(1), discounts.get(2));
  }
}
