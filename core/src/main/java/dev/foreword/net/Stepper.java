package dev.foreword.net;

/** Moves a net from one state to the next, with the weights that this takes as floats. */
final class Stepper {
  /** What a net remembers of a text. Its arrays never change once the step is over. */
  static final class State {
    private final float[] memory;
    final float[] output;

    private State(float[] memory, int width) {
      this.memory = memory;
      this.output = new float[width];
    }
  }

  private final Shape shape;
  private final ByteRows words;
  private final float[][] cases;
  private final float[][] input;
  private final float[][] recurrent;
  private final float[] bias;
  private final float[][] projection;

  Stepper(Net net) {
    shape = net.shape;
    words = net.weights.words();
    cases = net.weights.cases().rows();
    input = net.weights.input().rows();
    recurrent = net.weights.recurrent().rows();
    bias = net.weights.bias().row(0);
    projection = net.weights.projection().transposed(row -> row, shape.width());
  }

  State blank() {
    return new State(new float[shape.cells()], shape.width());
  }

  State step(State before, int symbol) {
    float[] token = words.row(SymbolSink.row(symbol));
    Vectors.add(token, 1, cases[SymbolSink.letterCase(symbol)]);
    float[] sums = bias.clone();
    Vectors.addRows(sums, token, input);
    Vectors.addRows(sums, before.output, recurrent);
    Vectors.tanh(sums);

    State after = new State(before.memory.clone(), shape.width());
    Gates gates = new Gates(shape.cells());
    float[] shown = new float[shape.cells()];
    gates.split(sums);
    gates.step(after.memory, shown);
    Vectors.addRows(after.output, shown, projection);
    return after;
  }
}
