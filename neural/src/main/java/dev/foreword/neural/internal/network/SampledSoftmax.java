package dev.foreword.neural.internal.network;

import dev.foreword.internal.lstm.Vectors;
import dev.foreword.neural.internal.blas.Matrix;
import dev.foreword.neural.internal.optimizer.AdagradEmbeddings;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One thread's loss, and its gradient: a sampled softmax (Jean and others, 2015) over the places
 * where a word comes next. Punctuation is read but never predicted, since it is never suggested.
 */
final class SampledSoftmax {
  /** A slight penalty on the log of the softmax's sum keeps scores where exp can take them. */
  private static final float SUM_PENALTY = 0.001f;

  /** So many places' scores stay in the cache. */
  private static final int BLOCK = 256;

  private final AdagradEmbeddings words;
  private final NegativeSample sample;
  private final Matrix sampled;
  private final Matrix sampledGradients;
  private final Matrix states;
  private final Matrix stateGradients;
  private final Matrix scores;

  // By row of the block: its place in the batch, and the gradient of a target that was not drawn.
  private final int[] places = new int[BLOCK];
  private final float[] toUnsampled = new float[BLOCK];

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
    scores = new Matrix(BLOCK, sample.rows.length);
    row = new float[sample.rows.length];
    state = new float[width];
  }

  /** If there is room for the gradients of the outputs, it sets them and adds to the words'. */
  Loss run(Matrix outputs, int[] targets, @Nullable Matrix toOutputs, SplittableRandom random) {
    sample.draw(random);
    for (int column = 0; column < sampled.rows; column++) {
      sampled.write(column, words.rows[sample.rows[column]]);
    }
    if (toOutputs != null) {
      toOutputs.clear();
      sampledGradients.clear();
    }
    Loss loss = new Loss(0, 0);
    for (int place = 0, size = 0; place < targets.length; place++) {
      if (sample.isWord(targets[place])) {
        states.write(size, outputs.read(place, state));
        places[size++] = place;
      }
      if (size == BLOCK || (size > 0 && place == targets.length - 1)) {
        loss = loss.plus(forward(size, targets));
        if (toOutputs != null) {
          backward(size, targets, toOutputs);
        }
        size = 0;
      }
    }
    for (int column = 0; toOutputs != null && column < sampled.rows; column++) {
      words.addGradient(sample.rows[column], 1, sampledGradients.read(column, state));
    }
    return loss;
  }

  /** Leaves the gradients of the block's scores in their place. */
  private Loss forward(int size, int[] targets) {
    scores.slice(0, size).setProduct(states.slice(0, size), sampled.turned());
    double nats = 0;
    for (int i = 0; i < size; i++) {
      nats += lossAt(i, targets[places[i]]);
    }
    return new Loss(nats, size);
  }

  private double lossAt(int i, int target) {
    Vectors.add(scores.read(i, row), 1, sample.offsets);
    int column = sample.column(target);
    float score =
        column >= 0
            ? row[column]
            : Vectors.dot(states.read(i, state), words.rows[target]) + sample.offset(target);
    Vectors.exp(row);
    float sampledSum = Vectors.sum(row);
    double sum = sampledSum + (column >= 0 ? 0 : Math.exp(score));
    double logSum = Math.log(sum);
    double perMass = (1 + 2 * SUM_PENALTY * logSum) / sum;
    Vectors.scale(row, (float) perMass);
    toUnsampled[i] = column >= 0 ? 0 : (float) ((sum - sampledSum) * perMass - 1);
    if (column >= 0) {
      row[column] -= 1;
    }
    scores.write(i, row);
    return logSum - score + SUM_PENALTY * logSum * logSum;
  }

  private void backward(int size, int[] targets, Matrix toOutputs) {
    Matrix block = scores.slice(0, size);
    stateGradients.slice(0, size).setProduct(block, sampled);
    sampledGradients.addProduct(block.turned(), states.slice(0, size));
    for (int i = 0; i < size; i++) {
      int target = targets[places[i]];
      if (toUnsampled[i] != 0) {
        words.addGradient(target, toUnsampled[i], states.read(i, state));
      }
      Vectors.add(stateGradients.read(i, state), toUnsampled[i], words.rows[target]);
      toOutputs.write(places[i], state);
    }
  }
}
