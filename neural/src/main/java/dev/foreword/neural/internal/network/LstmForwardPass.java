package dev.foreword.neural.internal.network;

import dev.foreword.internal.lstm.LstmGates;
import dev.foreword.internal.lstm.NetShape;
import dev.foreword.internal.lstm.Vectors;
import dev.foreword.neural.internal.blas.Matrix;
import java.util.Arrays;

/**
 * The LSTM layer's forward pass over a batch. Each stream's state carries over to the next batch.
 */
final class LstmForwardPass {
  private final Parameters parameters;
  private final Batch batch;

  /** By position. The backward pass overwrites these with the gradients of the pre-activations. */
  final Matrix gateActivations;

  // By position: the projected output, the previous output and cell state, and the hidden state.
  private final Matrix outputs;
  final Matrix previousOutputs;
  final float[][] previousCells;
  final Matrix hiddenStates;

  // By stream.
  private final float[][] cellStates;

  // Scratch space for one row.
  private final LstmGates gates;
  private final float[] activations;
  private final float[] hidden;

  LstmForwardPass(Parameters parameters, Batch batch) {
    NetShape shape = parameters.shape;
    this.parameters = parameters;
    this.batch = batch;
    int cells = shape.cells();
    outputs = new Matrix(batch.size(), shape.width());
    gateActivations = new Matrix(batch.size(), shape.gates());
    previousOutputs = new Matrix(batch.size(), shape.width());
    previousCells = new float[batch.size()][cells];
    hiddenStates = new Matrix(batch.size(), cells);
    cellStates = new float[batch.streams][cells];
    gates = new LstmGates(cells);
    activations = new float[shape.gates()];
    hidden = new float[cells];
  }

  /** The outputs by position. The caller must not change them. */
  Matrix forward(Matrix inputs) {
    gateActivations.setProduct(inputs, parameters.input.weights);
    for (int step = 0; step < batch.steps; step++) {
      batch
          .at(previousOutputs, step)
          .set(batch.at(outputs, (step + batch.steps - 1) % batch.steps));
      for (int stream = 0; stream < batch.streams; stream++) {
        if (batch.startsLine(step * batch.streams + stream)) {
          Arrays.fill(cellStates[stream], 0);
          previousOutputs.slice(step * batch.streams + stream, 1).clear();
        }
      }
      batch
          .at(gateActivations, step)
          .addProduct(batch.at(previousOutputs, step), parameters.recurrent.weights);
      for (int stream = 0; stream < batch.streams; stream++) {
        forwardStep(step * batch.streams + stream, cellStates[stream]);
      }
      batch
          .at(outputs, step)
          .setProduct(batch.at(hiddenStates, step), parameters.projection.weights.transposed());
    }
    return outputs;
  }

  private void forwardStep(int position, float[] cell) {
    Vectors.add(gateActivations.read(position, activations), 1, parameters.bias.rows[0]);
    Vectors.tanh(activations);
    gateActivations.write(position, activations);
    gates.split(activations);
    System.arraycopy(cell, 0, previousCells[position], 0, cell.length);
    gates.step(cell, hidden);
    hiddenStates.write(position, hidden);
  }
}
