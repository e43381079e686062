package dev.foreword.neural.internal.optimizer;

import dev.foreword.neural.internal.blas.Matrix;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A matrix of weights, with no more rows than columns, that learns by Muon (Jordan and others,
 * 2024): its step is the momentum with every singular value brought near 1.
 */
public final class MuonMatrix {
  private static final float MOMENTUM = 0.9f;
  private static final float DECAY = 1.2e-4f;

  // A polynomial whose repetition takes any value from about 0.003 to 1 near to 1.
  private static final float LINEAR = 3.4445f;
  private static final float CUBIC = -4.775f;
  private static final float QUINTIC = 2.0315f;
  private static final int ROUNDS = 5;

  public final Matrix weights;
  private final List<Matrix> gradients = new ArrayList<>();
  private final Matrix momentum;
  private final float pace;
  private final Matrix gram;
  private final Matrix factor;
  private final Matrix whitener;
  private final Matrix spare;

  /**
   * @param spread the standard deviation of the first weights
   * @param pace its learning rate, relative to the others'
   */
  public MuonMatrix(int rows, int columns, double spread, float pace, SplittableRandom random) {
    this.pace = pace;
    weights = new Matrix(rows, columns);
    momentum = new Matrix(rows, columns);
    gram = new Matrix(rows, rows);
    factor = new Matrix(rows, rows);
    whitener = new Matrix(rows, rows);
    spare = new Matrix(rows, rows);
    for (int row = 0; row < rows; row++) {
      weights.write(row, AdagradEmbeddings.randomRow(columns, spread, random));
    }
  }

  /** Room for one thread's gradient, which that thread sets anew before each step. */
  public Matrix newGradient() {
    gradients.add(new Matrix(weights.rows, weights.columns));
    return gradients.get(gradients.size() - 1);
  }

  /** The sum of the threads' gradients, which uses them up. */
  public Matrix gradient() {
    Matrix sum = gradients.get(0);
    gradients.subList(1, gradients.size()).forEach(other -> sum.add(1, other));
    return sum;
  }

  public void step(float rate) {
    Matrix direction = gradient();
    momentum.scale(MOMENTUM);
    momentum.add(1, direction);
    direction.add(MOMENTUM, momentum); // Nesterov's look ahead
    gram.setProduct(direction, direction.turned());
    float squares = gram.trace();
    if (squares > Float.MIN_NORMAL) {
      gram.scale(1 / squares);
      whiten();
      float length = rate * pace / (float) Math.sqrt(squares);
      weights.mixProduct(1 - rate * DECAY, -length, whitener, direction);
    }
  }

  /** The Newton-Schulz iteration, on the small Gram matrix in place of the wide direction. */
  private void whiten() {
    for (int round = 0; round < ROUNDS; round++) {
      factor.set(gram);
      factor.mixProduct(CUBIC, QUINTIC, gram, gram);
      factor.addToDiagonal(LINEAR);
      if (round == 0) {
        whitener.set(factor);
      } else {
        spare.setProduct(factor, whitener);
        whitener.set(spare);
      }
      if (round + 1 < ROUNDS) {
        spare.setProduct(factor, gram);
        gram.setProduct(spare, factor);
      }
    }
  }
}
