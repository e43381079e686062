package dev.foreword.explore.internal.ngrams;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.foreword.explore.ngrams.Matrix;
import dev.foreword.explore.ngrams.MatrixSummary;
import dev.foreword.explore.ngrams.Ngram;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.OutputFile;
import dev.foreword.internal.io.OutputGroup;
import dev.foreword.internal.io.SpecialFiles;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Saves a matrix in Matrix Market's coordinate form, with its names beside it. */
public final class MatrixMarketWriter {
  private static final Pattern HEADER = Pattern.compile("%%MatrixMarket ");

  private final double sparse;
  private final List<Path> paths;
  private final List<OutputFile> files;

  /** Starts the files, if the settings name any, so that a bad path is refused at once. */
  public MatrixMarketWriter(Matrix settings, OutputGroup group) {
    this.sparse = settings.sparse();
    this.paths = settings.outputs();
    if (!paths.isEmpty()) {
      if (SpecialFiles.isStream(paths.get(0))) {
        throw FileErrors.refusal(
            "Cannot write " + paths.get(0) + ": a matrix has its terms beside it; name a file");
      }
      OutputFile.requireHeader(paths.get(0), HEADER, "a Matrix Market file");
      // The lists have no header, so only an earlier matrix shows that they are not someone's text.
      for (Path list : paths.subList(1, paths.size())) {
        if (holdsText(list) && !holdsText(paths.get(0))) {
          throw FileErrors.refusal(
              "Will not replace " + list + ": it belongs to no matrix; choose another output name");
        }
      }
    }
    this.files = paths.stream().map(group::create).toList();
  }

  private static boolean holdsText(Path file) {
    return file.toFile().isFile() && file.toFile().length() > 0;
  }

  /** Writes the files, for the group to commit. */
  public void write(DocumentTermMatrix matrix, List<String> fileNames) {
    if (files.isEmpty()) {
      return;
    }
    int[] numbers = new int[(int) matrix.terms().size()];
    fill(1, out -> writeTerms(matrix, numbers, out));
    fill(0, out -> writeCells(matrix, numbers, out));
    if (files.size() > 2) {
      fill(
          2,
          out -> {
            for (String name : fileNames) {
              out.write(name.replaceAll("\\R|\\p{Cc}", " ") + "\n");
            }
          });
    }
  }

  private interface Content {
    void writeTo(Writer out) throws IOException;
  }

  private void fill(int file, Content content) {
    try (Writer out = new BufferedWriter(new OutputStreamWriter(files.get(file).stream(), UTF_8))) {
      content.writeTo(out);
    } catch (IOException e) {
      throw FileErrors.writing(paths.get(file), e);
    } catch (UncheckedIOException e) {
      throw FileErrors.writing(paths.get(file), requireNonNull(e.getCause()));
    }
  }

  /** Also numbers the columns that are kept, from 1. */
  private void writeTerms(DocumentTermMatrix matrix, int[] numbers, Writer out) throws IOException {
    long wanted = matrix.shape(sparse).terms();
    int column = 0;
    int kept = 0;
    for (var terms = matrix.terms().iterator(); kept < wanted; column++) {
      Ngram term = terms.next();
      if (matrix.keeps(column, sparse)) {
        numbers[column] = ++kept;
        out.write(term.words() + "\n");
      }
    }
  }

  private void writeCells(DocumentTermMatrix matrix, int[] numbers, Writer out) throws IOException {
    MatrixSummary.Shape shape = matrix.shape(sparse);
    out.write("%%MatrixMarket matrix coordinate integer general\n");
    out.write(shape.documents() + " " + shape.terms() + " " + shape.entries() + "\n");
    StringBuilder lines = new StringBuilder();
    long[] document = {0};
    matrix.forEachRow(
        (columns, size, counts, words) -> {
          String row = ++document[0] + " ";
          Arrays.sort(columns, 0, size);
          for (int i = 0; i < size; i++) {
            if (numbers[columns[i]] > 0) {
              lines.append(row).append(numbers[columns[i]]).append(' ');
              lines.append(counts[columns[i]]).append('\n');
              if (lines.length() > 1 << 15) {
                drain(lines, out);
              }
            }
          }
        });
    drain(lines, out);
  }

  private static void drain(StringBuilder lines, Writer out) {
    try {
      out.append(lines);
      lines.setLength(0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
