package dev.foreword.neural.internal.network;

import dev.foreword.internal.lstm.LstmGates;
import dev.foreword.internal.lstm.NetShape;
import dev.foreword.internal.lstm.Vectors;
import dev.foreword.neural.internal.blas.Matrix;
import java.util.Arrays;

/**
 * One thread's way through the memory cells, for a batch. The memory of each stream carries over to
 * the next batch.
 */
final class LstmForwardPass {
  private final Parameters parameters;
  private final Batch batch;

  /** By place: the values of the gates and, on the way back, the gradients of their sums. */
  final Matrix gateRows;

  // By place: the output, the output and memory that it began with, and what its cells showed.
  private final Matrix outputs;
  final Matrix earlierOutputs;
  final float[][] earlierMemories;
  final Matrix shownRows;

  // By stream.
  private final float[][] memories;

  // Room for one row.
  private final LstmGates gates;
  private final float[] allGates;
  private final float[] shown;

  LstmForwardPass(Parameters parameters, Batch batch) {
    NetShape shape = parameters.shape;
    this.parameters = parameters;
    this.batch = batch;
    int cells = shape.cells();
    outputs = new Matrix(batch.size(), shape.width());
    gateRows = new Matrix(batch.size(), shape.gates());
    earlierOutputs = new Matrix(batch.size(), shape.width());
    earlierMemories = new float[batch.size()][cells];
    shownRows = new Matrix(batch.size(), cells);
    memories = new float[batch.streams][cells];
    gates = new LstmGates(cells);
    allGates = new float[shape.gates()];
    shown = new float[cells];
  }

  /** The outputs by place. The caller must not change them. */
  Matrix forward(Matrix inputs) {
    gateRows.setProduct(inputs, parameters.input.weights);
    for (int step = 0; step < batch.steps; step++) {
      batch.at(earlierOutputs, step).set(batch.at(outputs, (step + batch.steps - 1) % batch.steps));
      for (int stream = 0; stream < batch.streams; stream++) {
        if (batch.startsLine(step * batch.streams + stream)) {
          Arrays.fill(memories[stream], 0);
          earlierOutputs.slice(step * batch.streams + stream, 1).clear();
        }
      }
      batch
          .at(gateRows, step)
          .addProduct(batch.at(earlierOutputs, step), parameters.recurrent.weights);
      for (int stream = 0; stream < batch.streams; stream++) {
        stepCells(step * batch.streams + stream, memories[stream]);
      }
      batch
          .at(outputs, step)
          .setProduct(batch.at(shownRows, step), parameters.projection.weights.turned());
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
}
