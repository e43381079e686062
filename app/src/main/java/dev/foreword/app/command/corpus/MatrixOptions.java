package dev.foreword.app.command.corpus;

import dev.foreword.cli.Converters;
import dev.foreword.explore.ngrams.Matrix;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The document-term matrix, which {@code ngrams} and {@code explore} share. */
final class MatrixOptions {
  @Option(
      names = "--matrix",
      paramLabel = "FILE",
      converter = Converters.OutputFile.class,
      description =
          "Save the document-term matrix in Matrix Market form, with its terms beside it.")
  private @Nullable Path file;

  @Option(
      names = "--documents",
      paramLabel = "UNIT",
      converter = Unit.class,
      description = "The matrix's rows: lines (the default) or files.")
  private Matrix.@Nullable Documents documents;

  @Option(
      names = "--sparse",
      paramLabel = "SHARE",
      converter = Converters.Share.class,
      description = "Drop terms that at least this share of the documents lack, such as 0.995.")
  private @Nullable Double sparse;

  boolean given() {
    return file != null || documents != null || sparse != null;
  }

  Matrix settings() {
    return new Matrix(
        Objects.requireNonNullElse(documents, Matrix.Documents.LINES),
        Objects.requireNonNullElse(sparse, 1.0),
        file);
  }

  static final class Unit implements ITypeConverter<Matrix.Documents> {
    @Override
    public Matrix.Documents convert(String value) {
      return Converters.oneOf(
          List.of(Matrix.Documents.values()), unit -> unit.name().toLowerCase(Locale.ROOT), value);
    }
  }
}
