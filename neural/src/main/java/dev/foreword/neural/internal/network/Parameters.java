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

  /**
   * The initial scales and learning rates are those that did best in short trials; halving one
   * changes little.
   */
  public Parameters(NetShape shape, int rows, SplittableRandom random) {
    this.shape = shape;
    int width = shape.width();
    words = new AdagradEmbeddings(rows, width, 0.05, 0.1f, random);
    cases = new AdagradEmbeddings(SymbolSink.CASES, width, 0, 0.02f, random);
    // The tied embeddings are small, as suits the softmax, so the input weights are large.
    input = new MuonMatrix(width, shape.gates(), 3 / Math.sqrt(width), 0.11f, random);
    recurrent = new MuonMatrix(width, shape.gates(), 0.3 / Math.sqrt(width), 0.013f, random);
    projection = new MuonMatrix(width, shape.cells(), 2 / Math.sqrt(shape.cells()), 0.014f, random);
    bias = new AdagradEmbeddings(1, shape.gates(), 0, 0.02f, random);
    // Forget-gate biases are spread, so that time scales range from a word or two to a sentence.
    for (int cell = 0; cell < shape.cells(); cell++) {
      bias.rows[0][cell] = 1.5f * cell / shape.cells() - 0.5f;
    }
  }

  /** The tasks of one optimizer step, longest first. They may run at the same time. */
  public List<Runnable> optimizerTasks(float learningRate, int threads) {
    List<Runnable> tasks = new ArrayList<>();
    for (MuonMatrix matrix : List.of(input, recurrent, projection)) {
      tasks.add(() -> matrix.step(learningRate));
    }
    for (int thread = 0; thread < threads; thread++) {
      int part = thread;
      tasks.add(() -> words.step(learningRate, part, threads));
    }
    for (AdagradEmbeddings table : List.of(cases, bias)) {
      tasks.add(() -> table.step(learningRate, 0, 1));
    }
    return tasks;
  }

  /** A copy of the current weights, quantized to one byte each. */
  public Net quantize(NetVocabulary vocabulary, float[] logPriors) {
    Net.Weights weights =
        new Net.Weights(
            QuantizedMatrix.of(words.rows),
            QuantizedMatrix.of(cases.rows),
            QuantizedMatrix.of(input.weights.toRows()),
            QuantizedMatrix.of(recurrent.weights.toRows()),
            QuantizedMatrix.of(bias.rows),
            QuantizedMatrix.of(projection.weights.toRows()));
    return new Net(shape, vocabulary, logPriors, weights);
  }
}
