package dev.foreword.neural.internal.validation;

import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.neural.internal.network.Batch;
import dev.foreword.neural.internal.network.ForwardBackwardPass;
import dev.foreword.neural.internal.network.Loss;
import dev.foreword.neural.internal.network.NegativeSample;
import dev.foreword.neural.internal.network.Parameters;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Estimates a net's loss on held-out lines: each time on the same ones, against the same sample.
 */
public final class HeldOutLoss {
  private static final int STREAMS = 32;
  private static final int MAX_BATCHES = 16;
  private static final int SAMPLED_WORDS = 4096;

  private final ForwardBackwardPass pass;
  private final List<int[]> lines;
  private final int batches;
  private int next;

  /** There is at least one line. */
  public HeldOutLoss(
      Parameters parameters, float[] logPriors, SymbolSink sink, List<String> heldOut, int steps) {
    Batch batch = new Batch(Math.min(STREAMS, heldOut.size()), steps);
    pass = new ForwardBackwardPass(parameters, batch, new NegativeSample(logPriors, SAMPLED_WORDS));
    lines = heldOut.stream().map(line -> sink.read(line.toCharArray(), line.length())).toList();
    int tokens = lines.stream().mapToInt(line -> line.length).sum();
    batches = Math.min(MAX_BATCHES, 1 + tokens / batch.size());
  }

  /** In nats a word. */
  public double measure() {
    SplittableRandom random = new SplittableRandom(1);
    pass.batch.restart();
    next = 0;
    Loss loss = new Loss(0, 0);
    for (int i = 0; i < batches; i++) {
      pass.batch.advance(() -> lines.get(next++ % lines.size()));
      loss = loss.plus(pass.measure(random));
    }
    return loss.nats() / loss.words();
  }
}
