package dev.foreword.neural.internal.training;

import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.neural.internal.data.PassageShuffler;
import dev.foreword.neural.internal.network.Batch;
import dev.foreword.neural.internal.network.ForwardBackwardPass;
import java.util.Arrays;
import java.util.SplittableRandom;

/** One thread's share of a training step: it loads its next batch and computes the gradients. */
record GradientWorker(
    Batch batch,
    ForwardBackwardPass.Backpropagation pass,
    SymbolSink sink,
    SplittableRandom random) {
  /**
   * One line in this many is joined to the line before. A text with one sentence to a line would
   * otherwise never show the net what follows a sentence's end, which people type all the time.
   */
  private static final int JOIN_ONE_IN = 20;

  void computeGradients(PassageShuffler shuffler, float dropout) {
    batch.advance(() -> symbols(shuffler.next()));
    pass.computeGradients(dropout, random);
  }

  private int[] symbols(char[] passage) {
    int[] symbols = sink.read(passage, passage.length);
    int size = 1;
    for (int at = 1; at < symbols.length; at++) {
      if (SymbolSink.row(symbols[at]) != NetVocabulary.LINE || random.nextInt(JOIN_ONE_IN) > 0) {
        symbols[size++] = symbols[at];
      }
    }
    return Arrays.copyOf(symbols, size);
  }
}
