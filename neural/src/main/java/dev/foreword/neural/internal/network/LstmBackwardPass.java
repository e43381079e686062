package dev.foreword.neural.internal.network;

import dev.foreword.internal.lstm.LstmGates;
import dev.foreword.internal.lstm.NetShape;
import dev.foreword.internal.lstm.Vectors;
import dev.foreword.neural.internal.blas.Matrix;
import java.util.Arrays;

/**
 * The way back through the cells of a {@link LstmForwardPass}. Gradients stop at a batch's start.
 */
final class LstmBackwardPass {
  private final Parameters parameters;
  private final Batch batch;
  private final LstmForwardPass forward;
  private final Matrix inputGradient;
  private final Matrix recurrentGradient;
  private final Matrix projectionGradient;

  // By stream.
  private final float[][] memoryGradients;
  private final Matrix shownGradients;
  private final Matrix laterGradients;

  // Room for one row.
  private final LstmGates gates;
  private final float[] allGates;
  private final float[] biasGradient;
  private final float[] shown;
  private final float[] memory;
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
    memoryGradients = new float[batch.streams][cells];
    shownGradients = new Matrix(batch.streams, cells);
    laterGradients = new Matrix(batch.streams, shape.width());
    gates = new LstmGates(cells);
    allGates = new float[shape.gates()];
    biasGradient = new float[shape.gates()];
    shown = new float[cells];
    memory = new float[cells];
    gradient = new float[cells];
  }

  /** Uses up the gradients of the outputs, and sets those of the inputs and of the weights. */
  void run(Matrix inputs, Matrix outputGradients, Matrix inputGradients) {
    Arrays.fill(biasGradient, 0);
    for (float[] each : memoryGradients) {
      Arrays.fill(each, 0);
    }
    for (int step = batch.steps - 1; step >= 0; step--) {
      shownGradients.setProduct(batch.at(outputGradients, step), parameters.projection.weights);
      for (int stream = 0; stream < batch.streams; stream++) {
        unstepCells(step * batch.streams + stream, stream);
      }
      if (step > 0) {
        laterGradients.setProduct(
            batch.at(forward.gateRows, step), parameters.recurrent.weights.turned());
        for (int stream = 0; stream < batch.streams; stream++) {
          if (batch.startsLine(step * batch.streams + stream)) {
            Arrays.fill(memoryGradients[stream], 0);
            laterGradients.slice(stream, 1).clear();
          }
        }
        batch.at(outputGradients, step - 1).add(1, laterGradients);
      }
    }
    inputGradient.setProduct(inputs.turned(), forward.gateRows);
    recurrentGradient.setProduct(forward.earlierOutputs.turned(), forward.gateRows);
    projectionGradient.setProduct(outputGradients.turned(), forward.shownRows);
    parameters.bias.addGradient(0, 1, biasGradient);
    inputGradients.setProduct(forward.gateRows, parameters.input.weights.turned());
  }

  /** The derivative of {@link LstmGates#step} and of the tanh before it. */
  private void unstepCells(int place, int stream) {
    int cells = memory.length;
    float[] before = forward.earlierMemories[place];
    float[] toMemory = memoryGradients[stream];
    gates.split(forward.gateRows.read(place, allGates));
    System.arraycopy(before, 0, memory, 0, cells);
    gates.step(memory, shown);
    float[] toShown = shownGradients.read(stream, shown);

    throughShow(toShown, gates.show, memory, toMemory, gradient);
    System.arraycopy(gradient, 0, allGates, cells, cells);
    toKeep(toMemory, gates.keep, before, gates.fresh, gradient);
    System.arraycopy(gradient, 0, allGates, 0, cells);
    throughKeep(toMemory, gates.keep, gates.fresh, gradient);
    System.arraycopy(gradient, 0, allGates, 2 * cells, cells);

    forward.gateRows.write(place, allGates);
    Vectors.add(biasGradient, 1, allGates);
  }

  private static void throughShow(
      float[] toShown, float[] show, float[] memory, float[] toMemory, float[] toGate) {
    for (int i = 0; i < toGate.length; i++) {
      toGate[i] = 0.5f * toShown[i] * memory[i] * (1 - show[i] * show[i]);
    }
    for (int i = 0; i < toGate.length; i++) {
      toMemory[i] += toShown[i] * (0.5f + 0.5f * show[i]);
    }
  }

  private static void toKeep(
      float[] toMemory, float[] keep, float[] before, float[] fresh, float[] toGate) {
    for (int i = 0; i < toGate.length; i++) {
      toGate[i] = 0.5f * toMemory[i] * (before[i] - fresh[i]) * (1 - keep[i] * keep[i]);
    }
  }

  private static void throughKeep(float[] toMemory, float[] keep, float[] fresh, float[] toFresh) {
    for (int i = 0; i < toFresh.length; i++) {
      toFresh[i] = toMemory[i] * (0.5f - 0.5f * keep[i]) * (1 - fresh[i] * fresh[i]);
    }
    for (int i = 0; i < toFresh.length; i++) {
      toMemory[i] *= 0.5f + 0.5f * keep[i];
    }
  }
}
