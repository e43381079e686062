package dev.foreword.neural.internal.network;

import dev.foreword.internal.lstm.Vectors;
import dev.foreword.neural.internal.blas.Matrix;
import dev.foreword.neural.internal.optimizer.AdagradEmbeddings;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One thread's loss, and its gradient: a sampled softmax (Jean and others, 2015) over the positions
 * where a word comes next. Punctuation is read but never predicted, since it is never suggested.
 */
final class SampledSoftmax {
  /**
   * The z-loss, a penalty on the squared log partition function, keeps logits in the range of exp.
   */
  private static final float Z_LOSS = 0.001f;

  /** The logits of this many positions fit in the CPU cache. */
  private static final int BLOCK = 256;

  private final AdagradEmbeddings words;
  private final NegativeSample sample;
  private final Matrix sampled;
  private final Matrix sampledGradients;
  private final Matrix states;
  private final Matrix stateGradients;
  private final Matrix logits;

  // By row of the block: its position in the batch, and the gradient of a target that was not
  // drawn.
  private final int[] positions = new int[BLOCK];
  private final float[] unsampledGradients = new float[BLOCK];

  private final float[] row;
  private final float[] state;

  SampledSoftmax(AdagradEmbeddings words, NegativeSample sample) {
    this.words = words;
    this.sample = sample;
    int width = words.rows[0].length;
    sampled = new Matrix(sample.rows.length, width);
    sampledGradients = new Matrix(sample.rows.length, width);
    states = new Matrix(BLOCK, width);
    stateGradients = new Matrix(BLOCK, width);
    logits = new Matrix(BLOCK, sample.rows.length);
    row = new float[sample.rows.length];
    state = new float[width];
  }

  /**
   * Unless {@code outputGradients} is null, also sets them and adds to the embeddings' gradients.
   */
  Loss run(
      Matrix outputs, int[] targets, @Nullable Matrix outputGradients, SplittableRandom random) {
    sample.draw(random);
    for (int column = 0; column < sampled.rows; column++) {
      sampled.write(column, words.rows[sample.rows[column]]);
    }
    if (outputGradients != null) {
      outputGradients.clear();
      sampledGradients.clear();
    }
    Loss loss = new Loss(0, 0);
    for (int position = 0, size = 0; position < targets.length; position++) {
      if (sample.isWord(targets[position])) {
        states.write(size, outputs.read(position, state));
        positions[size++] = position;
      }
      if (size == BLOCK || (size > 0 && position == targets.length - 1)) {
        loss = loss.plus(forward(size, targets));
        if (outputGradients != null) {
          backward(size, targets, outputGradients);
        }
        size = 0;
      }
    }
    for (int column = 0; outputGradients != null && column < sampled.rows; column++) {
      words.addGradient(sample.rows[column], 1, sampledGradients.read(column, state));
    }
    return loss;
  }

  /** Overwrites the block's logits with their gradients. */
  private Loss forward(int size, int[] targets) {
    logits.slice(0, size).setProduct(states.slice(0, size), sampled.transposed());
    double nats = 0;
    for (int i = 0; i < size; i++) {
      nats += lossAt(i, targets[positions[i]]);
    }
    return new Loss(nats, size);
  }

  private double lossAt(int i, int target) {
    Vectors.add(logits.read(i, row), 1, sample.offsets);
    int column = sample.column(target);
    float logit =
        column >= 0
            ? row[column]
            : Vectors.dot(states.read(i, state), words.rows[target]) + sample.offset(target);
    Vectors.exp(row);
    float sampledSum = Vectors.sum(row);
    double sum = sampledSum + (column >= 0 ? 0 : Math.exp(logit));
    double logSum = Math.log(sum);
    double gradientScale = (1 + 2 * Z_LOSS * logSum) / sum;
    Vectors.scale(row, (float) gradientScale);
    unsampledGradients[i] = column >= 0 ? 0 : (float) ((sum - sampledSum) * gradientScale - 1);
    if (column >= 0) {
      row[column] -= 1;
    }
    logits.write(i, row);
    return logSum - logit + Z_LOSS * logSum * logSum;
  }

  private void backward(int size, int[] targets, Matrix outputGradients) {
    Matrix block = logits.slice(0, size);
    stateGradients.slice(0, size).setProduct(block, sampled);
    sampledGradients.addProduct(block.transposed(), states.slice(0, size));
    for (int i = 0; i < size; i++) {
      int target = targets[positions[i]];
      if (unsampledGradients[i] != 0) {
        words.addGradient(target, unsampledGradients[i], states.read(i, state));
      }
      Vectors.add(stateGradients.read(i, state), unsampledGradients[i], words.rows[target]);
      outputGradients.write(positions[i], state);
    }
  }
}
