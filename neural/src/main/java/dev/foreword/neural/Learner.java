package dev.foreword.neural;

import dev.foreword.net.Lexicon;
import dev.foreword.net.SymbolSink;
import java.util.Arrays;
import java.util.SplittableRandom;

/** One thread's share of each step: it reads on in its streams, and finds their gradient. */
record Learner(Batch batch, Pass.Back pass, SymbolSink sink, SplittableRandom random) {
  /**
   * One line in so many runs on from the line before. A text with one sentence to a line would
   * otherwise never show the net what follows a sentence's end, which people type all the time.
   */
  private static final int RUNS_ON = 20;

  void learn(Reading reading, float dropout) {
    batch.advance(() -> symbols(reading.next()));
    pass.learn(dropout, random);
  }

  private int[] symbols(char[] page) {
    int[] symbols = sink.read(page, page.length);
    int size = 1;
    for (int at = 1; at < symbols.length; at++) {
      if (SymbolSink.row(symbols[at]) != Lexicon.LINE || random.nextInt(RUNS_ON) > 0) {
        symbols[size++] = symbols[at];
      }
    }
    return Arrays.copyOf(symbols, size);
  }
}
