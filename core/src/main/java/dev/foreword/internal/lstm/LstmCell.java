package dev.foreword.internal.lstm;

import java.util.Arrays;

/** The LSTM's time step at inference, with its weights dequantized to floats. */
final class LstmCell {
  /** The cell state and the projected hidden state. They never change once {@link #run} returns. */
  static final class State {
    private final float[] cell;
    final float[] output;

    private State(float[] cell, float[] output) {
      this.cell = cell;
      this.output = output;
    }
  }

  private final NetShape shape;
  private final QuantizedMatrix wordEmbeddings;
  private final float[][] caseEmbeddings;
  private final float[][] inputWeights;
  private final float[][] recurrentWeights;
  private final float[] bias;
  private final float[][] projection;

  LstmCell(Net net) {
    shape = net.shape;
    wordEmbeddings = net.weights.words();
    caseEmbeddings = net.weights.cases().rows();
    inputWeights = net.weights.input().rows();
    recurrentWeights = net.weights.recurrent().rows();
    bias = net.weights.bias().row(0);
    projection = net.weights.projection().transposed(row -> row, shape.width());
  }

  State initialState() {
    return new State(new float[shape.cells()], new float[shape.width()]);
  }

  /** The state after the symbols from {@code first} on. */
  State run(State before, int[] symbols, int first) {
    State state = new State(before.cell.clone(), before.output.clone());
    float[] activations = new float[shape.gates()];
    LstmGates gates = new LstmGates(shape.cells());
    float[] hidden = new float[shape.cells()];
    for (int at = first; at < symbols.length; at++) {
      step(state, symbols[at], activations, gates, hidden);
    }
    return state;
  }

  /** Advances the state in place by one token. The last three arguments are scratch space. */
  private void step(State state, int symbol, float[] activations, LstmGates gates, float[] hidden) {
    float[] embedding = wordEmbeddings.row(SymbolSink.row(symbol));
    Vectors.add(embedding, 1, caseEmbeddings[SymbolSink.letterCase(symbol)]);
    System.arraycopy(bias, 0, activations, 0, activations.length);
    Vectors.addRows(activations, embedding, inputWeights);
    Vectors.addRows(activations, state.output, recurrentWeights);
    Vectors.tanh(activations);
    gates.split(activations);
    gates.step(state.cell, hidden);
    Arrays.fill(state.output, 0);
    Vectors.addRows(state.output, hidden, projection);
  }
}
