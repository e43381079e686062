package dev.foreword.internal.lstm;

import java.util.Arrays;

/** Moves a net from one state to the next, with the weights that this takes as floats. */
final class LstmCell {
  /** What a net remembers of a text. Its arrays never change once the run is over. */
  static final class State {
    private final float[] memory;
    final float[] output;

    private State(float[] memory, float[] output) {
      this.memory = memory;
      this.output = output;
    }
  }

  private final NetShape shape;
  private final QuantizedMatrix words;
  private final float[][] cases;
  private final float[][] input;
  private final float[][] recurrent;
  private final float[] bias;
  private final float[][] projection;

  LstmCell(Net net) {
    shape = net.shape;
    words = net.weights.words();
    cases = net.weights.cases().rows();
    input = net.weights.input().rows();
    recurrent = net.weights.recurrent().rows();
    bias = net.weights.bias().row(0);
    projection = net.weights.projection().transposed(row -> row, shape.width());
  }

  State blank() {
    return new State(new float[shape.cells()], new float[shape.width()]);
  }

  /** The state after the symbols from {@code first} on. */
  State run(State before, int[] symbols, int first) {
    State state = new State(before.memory.clone(), before.output.clone());
    float[] sums = new float[shape.gates()];
    LstmGates gates = new LstmGates(shape.cells());
    float[] shown = new float[shape.cells()];
    for (int at = first; at < symbols.length; at++) {
      float[] token = words.row(SymbolSink.row(symbols[at]));
      Vectors.add(token, 1, cases[SymbolSink.letterCase(symbols[at])]);
      System.arraycopy(bias, 0, sums, 0, sums.length);
      Vectors.addRows(sums, token, input);
      Vectors.addRows(sums, state.output, recurrent);
      Vectors.tanh(sums);
      gates.split(sums);
      gates.step(state.memory, shown);
      Arrays.fill(state.output, 0);
      Vectors.addRows(state.output, shown, projection);
    }
    return state;
  }
}
