package dev.foreword.neural;

import dev.foreword.net.Gates;
import dev.foreword.net.Shape;
import dev.foreword.net.Vectors;
import java.util.Arrays;

/**
 * One thread's way through the memory cells and back, for a batch. The memory of each stream
 * carries over to the next batch, but gradients stop at a batch's start.
 */
final class CellPass {
  private final Parameters parameters;
  private final Batch batch;
  private final Matrix inputGradient;
  private final Matrix recurrentGradient;
  private final Matrix projectionGradient;

  /** By place: the values of the gates and, on the way back, the gradients of their sums. */
  private final Matrix gateRows;

  // By place: the output, the output and memory that it began with, and what its cells showed.
  private final Matrix outputs;
  private final Matrix earlierOutputs;
  private final float[][] earlierMemories;
  private final Matrix shownRows;

  // By stream.
  private final float[][] memories;
  private final float[][] memoryGradients;
  private final Matrix shownGradients;
  private final Matrix laterGradients;

  // Room for one row.
  private final Gates gates;
  private final float[] allGates;
  private final float[] biasGradient;
  private final float[] shown;
  private final float[] memory;
  private final float[] gradient;

  CellPass(Parameters parameters, Batch batch) {
    Shape shape = parameters.shape;
    this.parameters = parameters;
    this.batch = batch;
    int cells = shape.cells();
    inputGradient = parameters.input.newGradient();
    recurrentGradient = parameters.recurrent.newGradient();
    projectionGradient = parameters.projection.newGradient();
    outputs = new Matrix(batch.size(), shape.width());
    gateRows = new Matrix(batch.size(), shape.gates());
    earlierOutputs = new Matrix(batch.size(), shape.width());
    earlierMemories = new float[batch.size()][cells];
    shownRows = new Matrix(batch.size(), cells);
    memories = new float[batch.streams][cells];
    memoryGradients = new float[batch.streams][cells];
    shownGradients = new Matrix(batch.streams, cells);
    laterGradients = new Matrix(batch.streams, shape.width());
    gates = new Gates(cells);
    allGates = new float[shape.gates()];
    biasGradient = new float[shape.gates()];
    shown = new float[cells];
    memory = new float[cells];
    gradient = new float[cells];
  }

  /** The outputs by place. The caller must not change them. */
  Matrix forward(Matrix inputs) {
    gateRows.setProduct(inputs, parameters.input.weights);
    for (int step = 0; step < batch.steps; step++) {
      at(earlierOutputs, step).set(at(outputs, (step + batch.steps - 1) % batch.steps));
      for (int stream = 0; stream < batch.streams; stream++) {
        if (batch.startsLine(step * batch.streams + stream)) {
          Arrays.fill(memories[stream], 0);
          earlierOutputs.slice(step * batch.streams + stream, 1).clear();
        }
      }
      at(gateRows, step).addProduct(at(earlierOutputs, step), parameters.recurrent.weights);
      for (int stream = 0; stream < batch.streams; stream++) {
        stepCells(step * batch.streams + stream, memories[stream]);
      }
      at(outputs, step).setProduct(at(shownRows, step), parameters.projection.weights.turned());
    }
    return outputs;
  }

  private void stepCells(int place, float[] streamMemory) {
    Vectors.add(gateRows.read(place, allGates), 1, parameters.bias.rows[0]);
    Vectors.tanh(allGates);
    gateRows.write(place, allGates);
    gates.split(allGates);
    System.arraycopy(streamMemory, 0, earlierMemories[place], 0, streamMemory.length);
    gates.step(streamMemory, shown);
    shownRows.write(place, shown);
  }

  /** Uses up the gradients of the outputs, and sets those of the inputs and of the weights. */
  void backward(Matrix inputs, Matrix outputGradients, Matrix inputGradients) {
    Arrays.fill(biasGradient, 0);
    for (float[] each : memoryGradients) {
      Arrays.fill(each, 0);
    }
    for (int step = batch.steps - 1; step >= 0; step--) {
      shownGradients.setProduct(at(outputGradients, step), parameters.projection.weights);
      for (int stream = 0; stream < batch.streams; stream++) {
        unstepCells(step * batch.streams + stream, stream);
      }
      if (step > 0) {
        laterGradients.setProduct(at(gateRows, step), parameters.recurrent.weights.turned());
        for (int stream = 0; stream < batch.streams; stream++) {
          if (batch.startsLine(step * batch.streams + stream)) {
            Arrays.fill(memoryGradients[stream], 0);
            laterGradients.slice(stream, 1).clear();
          }
        }
        at(outputGradients, step - 1).add(1, laterGradients);
      }
    }
    inputGradient.setProduct(inputs.turned(), gateRows);
    recurrentGradient.setProduct(earlierOutputs.turned(), gateRows);
    projectionGradient.setProduct(outputGradients.turned(), shownRows);
    parameters.bias.addGradient(0, 1, biasGradient);
    inputGradients.setProduct(gateRows, parameters.input.weights.turned());
  }

  /** The derivative of {@link Gates#step} and of the tanh before it. */
  private void unstepCells(int place, int stream) {
    int cells = memory.length;
    float[] before = earlierMemories[place];
    float[] toMemory = memoryGradients[stream];
    gates.split(gateRows.read(place, allGates));
    System.arraycopy(before, 0, memory, 0, cells);
    gates.step(memory, shown);
    float[] toShown = shownGradients.read(stream, shown);

    throughShow(toShown, gates.show, memory, toMemory, gradient);
    System.arraycopy(gradient, 0, allGates, cells, cells);
    toKeep(toMemory, gates.keep, before, gates.fresh, gradient);
    System.arraycopy(gradient, 0, allGates, 0, cells);
    throughKeep(toMemory, gates.keep, gates.fresh, gradient);
    System.arraycopy(gradient, 0, allGates, 2 * cells, cells);

    gateRows.write(place, allGates);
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

  private Matrix at(Matrix byPlace, int step) {
    return byPlace.slice(step * batch.streams, batch.streams);
  }
}
