package dev.foreword.neural.internal.network;

import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.neural.internal.blas.Matrix;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * A minibatch: the next {@code steps} symbols of several text streams. The index of a position is
 * {@code step * streams + stream}.
 */
public final class Batch {
  final int streams;
  final int steps;
  final int[] symbols;

  /** The row of the token after each symbol. */
  final int[] targets;

  private final int[][] texts;
  private final int[] positions;

  public Batch(int streams, int steps) {
    this.streams = streams;
    this.steps = steps;
    symbols = new int[streams * steps];
    targets = new int[streams * steps];
    texts = new int[streams][0];
    positions = new int[streams];
  }

  public int size() {
    return symbols.length;
  }

  /**
   * Loads the next symbols. A stream whose text has ended takes another, which must not be empty.
   */
  public void advance(Supplier<int[]> more) {
    for (int stream = 0; stream < streams; stream++) {
      for (int position = stream; position < symbols.length; position += streams) {
        if (positions[stream] + 1 >= texts[stream].length) {
          texts[stream] = more.get();
          positions[stream] = 0;
        }
        int[] text = texts[stream];
        int at = positions[stream]++;
        symbols[position] = text[at];
        targets[position] =
            at + 1 < text.length ? SymbolSink.row(text[at + 1]) : NetVocabulary.LINE;
      }
    }
  }

  /** Drops the streams' texts. */
  public void restart() {
    Arrays.fill(texts, new int[0]);
  }

  boolean startsLine(int position) {
    return SymbolSink.row(symbols[position]) == NetVocabulary.LINE;
  }

  /** The rows of one step, out of a matrix that has one for each position. */
  Matrix at(Matrix byPosition, int step) {
    return byPosition.slice(step * streams, streams);
  }
}
