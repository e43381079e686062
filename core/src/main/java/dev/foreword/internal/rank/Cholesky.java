package dev.foreword.internal.rank;

/** Solves a small system of equations whose matrix is symmetric and positive definite. */
final class Cholesky {
  private Cholesky() {}

  /** Reads only the matrix's lower half. */
  static double[] solve(double[][] matrix, double[] right) {
    int size = right.length;
    double[][] lower = new double[size][size];
    double[] solution = right.clone();
    for (int i = 0; i < size; i++) {
      for (int j = 0; j <= i; j++) {
        double rest = matrix[i][j];
        for (int k = 0; k < j; k++) {
          rest -= lower[i][k] * lower[j][k];
        }
        lower[i][j] = j < i ? rest / lower[j][j] : Math.sqrt(rest);
        solution[i] = j < i ? solution[i] - lower[i][j] * solution[j] : solution[i] / lower[i][i];
      }
    }
    for (int i = size - 1; i >= 0; i--) {
      for (int j = i + 1; j < size; j++) {
        solution[i] -= lower[j][i] * solution[j];
      }
      solution[i] /= lower[i][i];
    }
    return solution;
  }
}
