package dev.foreword.neural.internal.network;

import dev.foreword.internal.lstm.SymbolSink;
import dev.foreword.internal.lstm.Vectors;
import dev.foreword.neural.internal.blas.Matrix;
import java.util.SplittableRandom;

/** The forward and backward pass of one thread, over its batch. */
public final class ForwardBackwardPass {
  public final Batch batch;

  private final Parameters parameters;
  private final LstmForwardPass lstm;
  private final SampledSoftmax softmax;
  private final Dropout inputDropout;
  private final Dropout outputDropout;

  // By position in the batch.
  private final Matrix inputs;
  private final Matrix outputs;

  private final float[] row;

  public ForwardBackwardPass(Parameters parameters, Batch batch, NegativeSample sample) {
    this.parameters = parameters;
    this.batch = batch;
    int width = parameters.shape.width();
    lstm = new LstmForwardPass(parameters, batch);
    softmax = new SampledSoftmax(parameters.words, sample);
    inputDropout = new Dropout(batch.size(), width);
    outputDropout = new Dropout(batch.size(), width);
    inputs = new Matrix(batch.size(), width);
    outputs = new Matrix(batch.size(), width);
    row = new float[width];
  }

  /** The net's output at each position of the batch. */
  Matrix forward(float dropout, SplittableRandom random) {
    for (int position = 0; position < batch.size(); position++) {
      int symbol = batch.symbols[position];
      System.arraycopy(parameters.words.rows[SymbolSink.row(symbol)], 0, row, 0, row.length);
      Vectors.add(row, 1, parameters.cases.rows[SymbolSink.letterCase(symbol)]);
      inputs.write(position, row);
    }
    inputDropout.draw(dropout, random);
    inputDropout.apply(inputs);
    outputs.set(lstm.forward(inputs));
    outputDropout.draw(dropout, random);
    outputDropout.apply(outputs);
    return outputs;
  }

  /** The batch's loss, with no dropout and no gradients. */
  public Loss measure(SplittableRandom random) {
    return softmax.run(forward(0, random), batch.targets, null, random);
  }

  /** The backward pass. An optimizer step sums the gradients of every instance. */
  public final class Backpropagation {
    private final LstmBackwardPass lstmBackward = new LstmBackwardPass(parameters, batch, lstm);
    private final Matrix inputGradients = new Matrix(batch.size(), row.length);
    private final Matrix outputGradients = new Matrix(batch.size(), row.length);

    /** Runs both passes, and stores the gradients of the batch's loss in the parameters. */
    public Loss computeGradients(float dropout, SplittableRandom random) {
      Loss loss = softmax.run(forward(dropout, random), batch.targets, outputGradients, random);
      outputDropout.apply(outputGradients);
      lstmBackward.run(inputs, outputGradients, inputGradients);
      inputDropout.apply(inputGradients);
      for (int position = 0; position < batch.size(); position++) {
        int symbol = batch.symbols[position];
        inputGradients.read(position, row);
        parameters.words.addGradient(SymbolSink.row(symbol), 1, row);
        parameters.cases.addGradient(SymbolSink.letterCase(symbol), 1, row);
      }
      return loss;
    }
  }
}
