package dev.foreword.neural.internal.optimizer;

import dev.foreword.neural.internal.blas.Matrix;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A matrix of weights, with no more rows than columns, that learns by Muon (Jordan and others,
 * 2024): its update is the orthogonalized momentum.
 */
public final class MuonMatrix {
  private static final float MOMENTUM = 0.9f;
  private static final float WEIGHT_DECAY = 1.2e-4f;

  // The Newton-Schulz coefficients. Iterating takes singular values from about 0.003 up to near 1.
  private static final float LINEAR = 3.4445f;
  private static final float CUBIC = -4.775f;
  private static final float QUINTIC = 2.0315f;
  private static final int NEWTON_SCHULZ_STEPS = 5;

  public final Matrix weights;
  private final List<Matrix> gradients = new ArrayList<>();
  private final Matrix momentum;
  private final float relativeRate;
  private final Matrix gram;
  private final Matrix factor;
  private final Matrix orthogonalizer;
  private final Matrix scratch;

  /**
   * @param initialStdDev the standard deviation of the initial weights
   * @param relativeRate its learning rate, relative to the others'
   */
  public MuonMatrix(
      int rows, int columns, double initialStdDev, float relativeRate, SplittableRandom random) {
    this.relativeRate = relativeRate;
    weights = new Matrix(rows, columns);
    momentum = new Matrix(rows, columns);
    gram = new Matrix(rows, rows);
    factor = new Matrix(rows, rows);
    orthogonalizer = new Matrix(rows, rows);
    scratch = new Matrix(rows, rows);
    for (int row = 0; row < rows; row++) {
      weights.write(row, AdagradEmbeddings.randomRow(columns, initialStdDev, random));
    }
  }

  /** A buffer for one thread's gradient, which that thread sets anew before each step. */
  public Matrix newGradient() {
    gradients.add(new Matrix(weights.rows, weights.columns));
    return gradients.get(gradients.size() - 1);
  }

  /** The sum of the threads' gradients, which overwrites the first. */
  public Matrix gradient() {
    Matrix sum = gradients.get(0);
    gradients.subList(1, gradients.size()).forEach(other -> sum.add(1, other));
    return sum;
  }

  public void step(float learningRate) {
    Matrix direction = gradient();
    momentum.scale(MOMENTUM);
    momentum.add(1, direction);
    direction.add(MOMENTUM, momentum); // Nesterov momentum
    gram.setProduct(direction, direction.transposed());
    float squaredNorm = gram.trace();
    if (squaredNorm > Float.MIN_NORMAL) {
      gram.scale(1 / squaredNorm);
      newtonSchulz();
      float stepSize = learningRate * relativeRate / (float) Math.sqrt(squaredNorm);
      weights.gemm(1 - learningRate * WEIGHT_DECAY, -stepSize, orthogonalizer, direction);
    }
  }

  /** The Newton-Schulz iteration, on the small Gram matrix in place of the wide direction. */
  private void newtonSchulz() {
    for (int round = 0; round < NEWTON_SCHULZ_STEPS; round++) {
      factor.set(gram);
      factor.gemm(CUBIC, QUINTIC, gram, gram);
      factor.addToDiagonal(LINEAR);
      if (round == 0) {
        orthogonalizer.set(factor);
      } else {
        scratch.setProduct(factor, orthogonalizer);
        orthogonalizer.set(scratch);
      }
      if (round + 1 < NEWTON_SCHULZ_STEPS) {
        scratch.setProduct(factor, gram);
        gram.setProduct(scratch, factor);
      }
    }
  }
}
