package dev.foreword.explore.internal.analysis;

import dev.foreword.explore.internal.html.Prose;
import dev.foreword.explore.internal.ngrams.DocumentTermMatrix;
import dev.foreword.explore.ngrams.Matrix;
import dev.foreword.explore.ngrams.MatrixSummary.Shape;
import dev.foreword.explore.report.Topic;
import java.math.BigDecimal;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The size of the document-term matrix, whole and without its sparse terms. */
final class MatrixSection {
  private static final double USUAL_SPARSE = 0.995;
  private static final List<Double> SHOWN_FOR_LINES = List.of(1.0, 0.999, USUAL_SPARSE, 0.99, 0.95);
  private static final List<Double> SHOWN_FOR_FILES = List.of(1.0, 0.9, 0.5, 0.1);

  private MatrixSection() {}

  static void add(AnalysisBuilder analysis, DocumentTermMatrix matrix, Matrix settings) {
    boolean byLine = settings.documents() == Matrix.Documents.LINES;
    NavigableSet<Double> shown = new TreeSet<>(byLine ? SHOWN_FOR_LINES : SHOWN_FOR_FILES);
    shown.add(settings.sparse());
    for (double sparse : shown.descendingSet()) {
      Shape shape = matrix.shape(sparse);
      analysis.add(
          Topic.MATRIX,
          plain(sparse),
          shape.documents(),
          shape.terms(),
          shape.entries(),
          AnalysisBuilder.rounded(100 * shape.sparsity(), 4));
    }
    String unit = byLine ? "line" : "file";
    analysis.addNote(Topic.MATRIX, "Here a document is a " + unit + ".");
    double sparse = settings.sparse() < 1 ? settings.sparse() : byLine ? USUAL_SPARSE : 0.5;
    Shape whole = matrix.shape(1);
    long cells = whole.documents() * whole.terms();
    analysis.addFinding(
        Topic.MATRIX,
        "With %ss as documents, %s of the document-term matrix is empty. At a sparsity limit of %s, it keeps %s of %s."
            .formatted(
                unit,
                Prose.share(cells - whole.entries(), cells),
                plain(sparse).toPlainString(),
                Prose.number(matrix.shape(sparse).terms()),
                Prose.count(whole.terms(), "term")));
  }

  private static BigDecimal plain(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros();
  }
}
