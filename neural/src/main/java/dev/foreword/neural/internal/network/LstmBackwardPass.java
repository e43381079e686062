package dev.foreword.neural.internal.network;

import dev.foreword.internal.lstm.LstmGates;
import dev.foreword.internal.lstm.NetShape;
import dev.foreword.internal.lstm.Vectors;
import dev.foreword.neural.internal.blas.Matrix;
import java.util.Arrays;

/**
 * Truncated backpropagation through time for a {@link LstmForwardPass}, back to the batch's start.
 */
final class LstmBackwardPass {
  private final Parameters parameters;
  private final Batch batch;
  private final LstmForwardPass forward;
  private final Matrix inputGradient;
  private final Matrix recurrentGradient;
  private final Matrix projectionGradient;

  // By stream.
  private final float[][] cellGradients;
  private final Matrix hiddenGradients;
  private final Matrix recurrentOutputGradients;

  // Scratch space for one row.
  private final LstmGates gates;
  private final float[] activations;
  private final float[] biasGradient;
  private final float[] hidden;
  private final float[] cell;
  private final float[] gradient;

  LstmBackwardPass(Parameters parameters, Batch batch, LstmForwardPass forward) {
    NetShape shape = parameters.shape;
    this.parameters = parameters;
    this.batch = batch;
    this.forward = forward;
    int cells = shape.cells();
    inputGradient = parameters.input.newGradient();
    recurrentGradient = parameters.recurrent.newGradient();
    projectionGradient = parameters.projection.newGradient();
    cellGradients = new float[batch.streams][cells];
    hiddenGradients = new Matrix(batch.streams, cells);
    recurrentOutputGradients = new Matrix(batch.streams, shape.width());
    gates = new LstmGates(cells);
    activations = new float[shape.gates()];
    biasGradient = new float[shape.gates()];
    hidden = new float[cells];
    cell = new float[cells];
    gradient = new float[cells];
  }

  /** Overwrites the gradients of the outputs, and sets those of the inputs and of the weights. */
  void run(Matrix inputs, Matrix outputGradients, Matrix inputGradients) {
    Arrays.fill(biasGradient, 0);
    for (float[] each : cellGradients) {
      Arrays.fill(each, 0);
    }
    for (int step = batch.steps - 1; step >= 0; step--) {
      hiddenGradients.setProduct(batch.at(outputGradients, step), parameters.projection.weights);
      for (int stream = 0; stream < batch.streams; stream++) {
        backwardStep(step * batch.streams + stream, stream);
      }
      if (step > 0) {
        recurrentOutputGradients.setProduct(
            batch.at(forward.gateActivations, step), parameters.recurrent.weights.transposed());
        for (int stream = 0; stream < batch.streams; stream++) {
          if (batch.startsLine(step * batch.streams + stream)) {
            Arrays.fill(cellGradients[stream], 0);
            recurrentOutputGradients.slice(stream, 1).clear();
          }
        }
        batch.at(outputGradients, step - 1).add(1, recurrentOutputGradients);
      }
    }
    inputGradient.setProduct(inputs.transposed(), forward.gateActivations);
    recurrentGradient.setProduct(forward.previousOutputs.transposed(), forward.gateActivations);
    projectionGradient.setProduct(outputGradients.transposed(), forward.hiddenStates);
    parameters.bias.addGradient(0, 1, biasGradient);
    inputGradients.setProduct(forward.gateActivations, parameters.input.weights.transposed());
  }

  /** The derivative of {@link LstmGates#step} and of the tanh before it. */
  private void backwardStep(int position, int stream) {
    int cells = cell.length;
    float[] previousCell = forward.previousCells[position];
    float[] dCell = cellGradients[stream];
    gates.split(forward.gateActivations.read(position, activations));
    System.arraycopy(previousCell, 0, cell, 0, cells);
    gates.step(cell, hidden);
    float[] dHidden = hiddenGradients.read(stream, hidden);

    outputGateBackward(dHidden, gates.outputGate, cell, dCell, gradient);
    System.arraycopy(gradient, 0, activations, cells, cells);
    forgetGateBackward(dCell, gates.forgetGate, previousCell, gates.candidate, gradient);
    System.arraycopy(gradient, 0, activations, 0, cells);
    candidateBackward(dCell, gates.forgetGate, gates.candidate, gradient);
    System.arraycopy(gradient, 0, activations, 2 * cells, cells);

    forward.gateActivations.write(position, activations);
    Vectors.add(biasGradient, 1, activations);
  }

  private static void outputGateBackward(
      float[] dHidden, float[] outputGate, float[] cell, float[] dCell, float[] dGate) {
    for (int i = 0; i < dGate.length; i++) {
      dGate[i] = 0.5f * dHidden[i] * cell[i] * (1 - outputGate[i] * outputGate[i]);
    }
    for (int i = 0; i < dGate.length; i++) {
      dCell[i] += dHidden[i] * (0.5f + 0.5f * outputGate[i]);
    }
  }

  private static void forgetGateBackward(
      float[] dCell, float[] forgetGate, float[] previousCell, float[] candidate, float[] dGate) {
    for (int i = 0; i < dGate.length; i++) {
      dGate[i] =
          0.5f * dCell[i] * (previousCell[i] - candidate[i]) * (1 - forgetGate[i] * forgetGate[i]);
    }
  }

  private static void candidateBackward(
      float[] dCell, float[] forgetGate, float[] candidate, float[] dCandidate) {
    for (int i = 0; i < dCandidate.length; i++) {
      dCandidate[i] = dCell[i] * (0.5f - 0.5f * forgetGate[i]) * (1 - candidate[i] * candidate[i]);
    }
    for (int i = 0; i < dCandidate.length; i++) {
      dCell[i] *= 0.5f + 0.5f * forgetGate[i];
    }
  }
}
