package dev.foreword.internal.lstm;

/**
 * The gate activations of one LSTM time step, shared by training and inference.
 *
 * <p>The input and forget gates are coupled: the input gate is 1 minus the forget gate (Greff and
 * others, "LSTM: A Search Space Odyssey"). The cell state then stays between -1 and 1, and needs no
 * tanh.
 */
public final class LstmGates {
  // Each is a tanh, from -1 to 1. The sigmoid of a gate is (1 + value) / 2.
  public final float[] forgetGate;
  public final float[] outputGate;
  public final float[] candidate;

  public LstmGates(int cells) {
    forgetGate = new float[cells];
    outputGate = new float[cells];
    candidate = new float[cells];
  }

  /** Copies the three from their concatenation. */
  public void split(float[] activations) {
    int cells = forgetGate.length;
    System.arraycopy(activations, 0, forgetGate, 0, cells);
    System.arraycopy(activations, cells, outputGate, 0, cells);
    System.arraycopy(activations, 2 * cells, candidate, 0, cells);
  }

  /** Updates the cell state in place, and writes the hidden state. */
  public void step(float[] cell, float[] hidden) {
    float[] forget = forgetGate;
    float[] output = outputGate;
    float[] candidates = candidate;
    for (int i = 0; i < cell.length; i++) {
      cell[i] = candidates[i] + (0.5f + 0.5f * forget[i]) * (cell[i] - candidates[i]);
    }
    for (int i = 0; i < cell.length; i++) {
      hidden[i] = (0.5f + 0.5f * output[i]) * cell[i];
    }
  }
}
