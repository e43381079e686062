package dev.foreword.neural.internal.network;

import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.lstm.NetShape;
import dev.foreword.internal.lstm.NetVocabulary;
import dev.foreword.internal.lstm.QuantizedMatrix;
import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.neural.internal.optimizer.AdagradEmbeddings;
import dev.foreword.neural.internal.optimizer.MuonMatrix;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** The {@link Net.Weights} in training, which all threads share. */
public final class Parameters {
  final NetShape shape;
  final AdagradEmbeddings words;
  final AdagradEmbeddings cases;
  final MuonMatrix input;
  final MuonMatrix recurrent;
  final AdagradEmbeddings bias;
  final MuonMatrix projection;

  /** The spreads and paces are those that did best in short trials; halving one changes little. */
  public Parameters(NetShape shape, int rows, SplittableRandom random) {
    this.shape = shape;
    int width = shape.width();
    words = new AdagradEmbeddings(rows, width, 0.05, 0.1f, random);
    cases = new AdagradEmbeddings(SymbolSink.CASES, width, 0, 0.02f, random);
    // Word vectors are short, as suits the softmax, so the weights that read them are large.
    input = new MuonMatrix(width, shape.gates(), 3 / Math.sqrt(width), 0.11f, random);
    recurrent = new MuonMatrix(width, shape.gates(), 0.3 / Math.sqrt(width), 0.013f, random);
    projection = new MuonMatrix(width, shape.cells(), 2 / Math.sqrt(shape.cells()), 0.014f, random);
    bias = new AdagradEmbeddings(1, shape.gates(), 0, 0.02f, random);
    // From the start, some cells keep their memory for a word or two, and some for a sentence.
    for (int cell = 0; cell < shape.cells(); cell++) {
      bias.rows[0][cell] = 1.5f * cell / shape.cells() - 0.5f;
    }
  }

  /** The parts of one step of descent, longest first. They may run at the same time. */
  public List<Runnable> step(float rate, int threads) {
    List<Runnable> parts = new ArrayList<>();
    for (MuonMatrix matrix : List.of(input, recurrent, projection)) {
      parts.add(() -> matrix.step(rate));
    }
    for (int thread = 0; thread < threads; thread++) {
      int part = thread;
      parts.add(() -> words.step(rate, part, threads));
    }
    for (AdagradEmbeddings table : List.of(cases, bias)) {
      parts.add(() -> table.step(rate, 0, 1));
    }
    return parts;
  }

  /** A copy of the weights as they stand, at one byte each. */
  public Net rounded(NetVocabulary lexicon, float[] logPriors) {
    Net.Weights weights =
        new Net.Weights(
            QuantizedMatrix.of(words.rows),
            QuantizedMatrix.of(cases.rows),
            QuantizedMatrix.of(input.weights.toRows()),
            QuantizedMatrix.of(recurrent.weights.toRows()),
            QuantizedMatrix.of(bias.rows),
            QuantizedMatrix.of(projection.weights.toRows()));
    return new Net(shape, lexicon, logPriors, weights);
  }
}
