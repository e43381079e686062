package dev.foreword.neural.internal.network;

import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.internal.lstm.Vectors;
import dev.foreword.neural.internal.blas.Matrix;
import java.util.SplittableRandom;

/** One thread's way through the whole net, for its batch. */
public final class ForwardBackwardPass {
  public final Batch batch;

  private final Parameters parameters;
  private final LstmForwardPass cells;
  private final SampledSoftmax softmax;
  private final Dropout inputDropout;
  private final Dropout outputDropout;

  // By place in the batch.
  private final Matrix inputs;
  private final Matrix outputs;

  private final float[] row;

  public ForwardBackwardPass(Parameters parameters, Batch batch, NegativeSample sample) {
    this.parameters = parameters;
    this.batch = batch;
    int width = parameters.shape.width();
    cells = new LstmForwardPass(parameters, batch);
    softmax = new SampledSoftmax(parameters.words, sample);
    inputDropout = new Dropout(batch.size(), width);
    outputDropout = new Dropout(batch.size(), width);
    inputs = new Matrix(batch.size(), width);
    outputs = new Matrix(batch.size(), width);
    row = new float[width];
  }

  /** The net's output at each place of the batch. */
  Matrix forward(float dropout, SplittableRandom random) {
    for (int place = 0; place < batch.size(); place++) {
      int symbol = batch.symbols[place];
      System.arraycopy(parameters.words.rows[SymbolSink.row(symbol)], 0, row, 0, row.length);
      Vectors.add(row, 1, parameters.cases.rows[SymbolSink.letterCase(symbol)]);
      inputs.write(place, row);
    }
    inputDropout.draw(dropout, random);
    inputDropout.apply(inputs);
    outputs.set(cells.forward(inputs));
    outputDropout.draw(dropout, random);
    outputDropout.apply(outputs);
    return outputs;
  }

  /** The batch's loss. Nothing is learned from it. */
  public Loss measure(SplittableRandom random) {
    return softmax.run(forward(0, random), batch.targets, null, random);
  }

  /** The way back. Each step of descent sums the gradients of all that have been made. */
  public final class Back {
    private final LstmBackwardPass cellsBack = new LstmBackwardPass(parameters, batch, cells);
    private final Matrix inputGradients = new Matrix(batch.size(), row.length);
    private final Matrix outputGradients = new Matrix(batch.size(), row.length);

    /** Gives the parameters the gradient of the batch's loss. */
    public Loss learn(float dropout, SplittableRandom random) {
      Loss loss = softmax.run(forward(dropout, random), batch.targets, outputGradients, random);
      outputDropout.apply(outputGradients);
      cellsBack.run(inputs, outputGradients, inputGradients);
      inputDropout.apply(inputGradients);
      for (int place = 0; place < batch.size(); place++) {
        int symbol = batch.symbols[place];
        inputGradients.read(place, row);
        parameters.words.addGradient(SymbolSink.row(symbol), 1, row);
        parameters.cases.addGradient(SymbolSink.letterCase(symbol), 1, row);
      }
      return loss;
    }
  }
}
