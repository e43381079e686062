package dev.foreword.neural;

import dev.foreword.net.ByteRows;
import dev.foreword.net.Lexicon;
import dev.foreword.net.Net;
import dev.foreword.net.Shape;
import dev.foreword.net.SymbolSink;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** The {@link Net.Weights} in training, which all threads share. */
final class Parameters {
  final Shape shape;
  final Table words;
  final Table cases;
  final Dense input;
  final Dense recurrent;
  final Table bias;
  final Dense projection;

  /** The spreads and paces are those that did best in short trials; halving one changes little. */
  Parameters(Shape shape, int rows, SplittableRandom random) {
    this.shape = shape;
    int width = shape.width();
    words = new Table(rows, width, 0.05, 0.1f, random);
    cases = new Table(SymbolSink.CASES, width, 0, 0.02f, random);
    // Word vectors are short, as suits the softmax, so the weights that read them are large.
    input = new Dense(width, shape.gates(), 3 / Math.sqrt(width), 0.11f, random);
    recurrent = new Dense(width, shape.gates(), 0.3 / Math.sqrt(width), 0.013f, random);
    projection = new Dense(width, shape.cells(), 2 / Math.sqrt(shape.cells()), 0.014f, random);
    bias = new Table(1, shape.gates(), 0, 0.02f, random);
    // From the start, some cells keep their memory for a word or two, and some for a sentence.
    for (int cell = 0; cell < shape.cells(); cell++) {
      bias.rows[0][cell] = 1.5f * cell / shape.cells() - 0.5f;
    }
  }

  /** The parts of one step of descent, longest first. They may run at the same time. */
  List<Runnable> step(float rate, int threads) {
    List<Runnable> parts = new ArrayList<>();
    for (Dense matrix : List.of(input, recurrent, projection)) {
      parts.add(() -> matrix.step(rate));
    }
    for (int thread = 0; thread < threads; thread++) {
      int part = thread;
      parts.add(() -> words.step(rate, part, threads));
    }
    for (Table table : List.of(cases, bias)) {
      parts.add(() -> table.step(rate, 0, 1));
    }
    return parts;
  }

  /** A copy of the weights as they stand, at one byte each. */
  Net rounded(Lexicon lexicon, float[] logPriors) {
    Net.Weights weights =
        new Net.Weights(
            ByteRows.of(words.rows),
            ByteRows.of(cases.rows),
            ByteRows.of(input.weights.toRows()),
            ByteRows.of(recurrent.weights.toRows()),
            ByteRows.of(bias.rows),
            ByteRows.of(projection.weights.toRows()));
    return new Net(shape, lexicon, logPriors, weights);
  }
}
