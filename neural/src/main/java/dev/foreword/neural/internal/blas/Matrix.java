package dev.foreword.neural.internal.blas;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.blas_set_num_threads;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_saxpy;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemm;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sscal;

import dev.foreword.ForewordException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.bytedeco.javacpp.Loader;

/** A row-major float matrix outside the heap. This is the only class that calls OpenBLAS. */
public final class Matrix {
  private static final int CACHE_LINE = 64;

  public final int rows;
  public final int columns;
  private final FloatBuffer values;
  private final boolean transposed;

  /** All zero. */
  public Matrix(int rows, int columns) {
    this(
        rows,
        columns,
        ByteBuffer.allocateDirect(rows * columns * Float.BYTES + 2 * CACHE_LINE)
            .alignedSlice(CACHE_LINE)
            .order(ByteOrder.nativeOrder())
            .asFloatBuffer(),
        false);
  }

  private Matrix(int rows, int columns, FloatBuffer values, boolean transposed) {
    this.rows = rows;
    this.columns = columns;
    this.values = values;
    this.transposed = transposed;
  }

  /** Loads the library. It runs single-threaded, since the trainer has its own threads. */
  public static void loadOpenBlas() {
    try {
      NativeCache.load(() -> blas_set_num_threads(1));
    } catch (LinkageError e) {
      String platform = Loader.Detector.getPlatform();
      if (Loader.class.getClassLoader().getResource("org/bytedeco/openblas/" + platform + "/")
          == null) {
        if (Matrix.class.getModule().isNamed()) {
          throw new ForewordException(
              "OpenBLAS is not among the program's modules; add org.bytedeco.openblas."
                  + platform.replace('-', '.')
                  + " with --add-modules.",
              e);
        }
        throw new ForewordException(
            ("This copy of Foreword has no OpenBLAS for %s. Use the package for your platform:"
                    + " Linux or macOS on x86-64 or ARM, or Windows on x86-64.")
                .formatted(platform),
            e);
      }
      throw new ForewordException(
          "Cannot load OpenBLAS, which trains the neural part, on %s (%s): %s"
              .formatted(System.getProperty("os.name"), System.getProperty("os.arch"), e),
          e);
    }
  }

  /** Some of the rows, in the same memory. */
  public Matrix slice(int first, int count) {
    return new Matrix(count, columns, values.slice(first * columns, count * columns), false);
  }

  /** The transpose, in the same memory. It serves only as a factor of a product. */
  public Matrix transposed() {
    return new Matrix(/* rows= */ columns, /* columns= */ rows, values, !transposed);
  }

  public float[] read(int row, float[] into) {
    values.get(row * columns, into, 0, columns);
    return into;
  }

  public void write(int row, float[] from) {
    values.put(row * columns, from, 0, columns);
  }

  public float[][] toRows() {
    float[][] copy = new float[rows][];
    for (int row = 0; row < rows; row++) {
      copy[row] = read(row, new float[columns]);
    }
    return copy;
  }

  public void clear() {
    float[] zeros = new float[columns];
    for (int row = 0; row < rows; row++) {
      write(row, zeros);
    }
  }

  public void set(Matrix other) {
    values.put(0, other.values, 0, rows * columns);
  }

  public void scale(float factor) {
    cblas_sscal(rows * columns, factor, values, 1);
  }

  public void add(float scale, Matrix other) {
    cblas_saxpy(rows * columns, scale, other.values, 1, values, 1);
  }

  public void addToDiagonal(float value) {
    for (int at = 0; at < rows * columns; at += columns + 1) {
      values.put(at, values.get(at) + value);
    }
  }

  public float trace() {
    float sum = 0;
    for (int at = 0; at < rows * columns; at += columns + 1) {
      sum += values.get(at);
    }
    return sum;
  }

  public void setProduct(Matrix left, Matrix right) {
    gemm(0, 1, left, right);
  }

  public void addProduct(Matrix left, Matrix right) {
    gemm(1, 1, left, right);
  }

  /** Sets this to {@code beta * this + alpha * left * right}. */
  public void gemm(float beta, float alpha, Matrix left, Matrix right) {
    if (left.rows != rows || right.columns != columns || left.columns != right.rows) {
      // Native code would write out of bounds.
      throw new IllegalArgumentException("The factors do not fit the product.");
    }
    cblas_sgemm(
        CblasRowMajor,
        left.transposed ? CblasTrans : CblasNoTrans,
        right.transposed ? CblasTrans : CblasNoTrans,
        rows,
        columns,
        left.columns,
        alpha,
        left.values,
        left.stride(),
        right.values,
        right.stride(),
        beta,
        values,
        columns);
  }

  private int stride() {
    return transposed ? rows : columns;
  }
}
