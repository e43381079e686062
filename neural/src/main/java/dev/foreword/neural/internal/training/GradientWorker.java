package dev.foreword.neural.internal.training;

import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.neural.internal.data.PageShuffler;
import dev.foreword.neural.internal.network.Batch;
import dev.foreword.neural.internal.network.ForwardBackwardPass;
import java.util.Arrays;
import java.util.SplittableRandom;

/** One thread's share of each step: it reads on in its streams, and finds their gradient. */
record GradientWorker(
    Batch batch, ForwardBackwardPass.Back pass, SymbolSink sink, SplittableRandom random) {
  /**
   * One line in so many runs on from the line before. A text with one sentence to a line would
   * otherwise never show the net what follows a sentence's end, which people type all the time.
   */
  private static final int RUNS_ON = 20;

  void learn(PageShuffler reading, float dropout) {
    batch.advance(() -> symbols(reading.next()));
    pass.learn(dropout, random);
  }

  private int[] symbols(char[] page) {
    int[] symbols = sink.read(page, page.length);
    int size = 1;
    for (int at = 1; at < symbols.length; at++) {
      if (SymbolSink.row(symbols[at]) != NetVocabulary.LINE || random.nextInt(RUNS_ON) > 0) {
        symbols[size++] = symbols[at];
      }
    }
    return Arrays.copyOf(symbols, size);
  }
}
