package dev.foreword.internal.arpa;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foreword.Progress;
import dev.foreword.internal.io.BackgroundSync;
import dev.foreword.internal.io.Compression;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.io.OutputFile;
import dev.foreword.internal.io.ReadAccess;
import dev.foreword.internal.io.SpecialFiles;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.parallel.ReorderBuffer;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.token.Term;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Writes a model as ARPA, in pieces that threads format and compress on their own. */
public record Exporter(ModelFile file, int threads, Progress progress) {
  private static final int LINES_IN_PIECE = 1 << 14;

  /** Returns the number of n-grams written. */
  public long toFile(Path path, ReadAccess readers) {
    try (OutputFile output = OutputFile.createPlain(path, () -> readers)) {
      OverwriteGuard.requireArpa(path);
      Compression compression = Compression.bySuffix(path);
      Supplier<Long> job = () -> writeAll(output.stream(), compression);
      long ngrams =
          SpecialFiles.isStream(path) ? job.get() : BackgroundSync.during(output.channel(), job);
      OverwriteGuard.requireArpa(path);
      output.commit();
      return ngrams;
    } catch (IOException e) {
      throw FileErrors.writing(path, e);
    } catch (UncheckedIOException e) {
      throw FileErrors.writing(path, Objects.requireNonNull(e.getCause()));
    }
  }

  /** Returns the number of n-grams written. */
  public long write(OutputStream out, Compression compression) throws IOException {
    try {
      long ngrams = writeAll(out, compression);
      out.flush();
      return ngrams;
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  private long writeAll(OutputStream out, Compression compression) {
    Consumer<byte[]> sink =
        bytes -> {
          try {
            out.write(bytes);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };
    Consumer<String> print = text -> sink.accept(compression.pack(text.getBytes(UTF_8)));
    Vocabulary vocabulary = file.vocabulary();
    int order = file.layout().order();
    List<TrieRange> slices = order == 1 ? List.of() : TrieRange.cut(file);
    NgramCounter census =
        new NgramCounter(
            file, slices, threads, new ProgressMeter(progress, "Counting", slices.size()));

    // KenLM reads no model without a section of bigrams.
    int sections = Math.max(2, order);
    StringBuilder head = new StringBuilder(ArpaComments.write(file.info(), vocabulary));
    head.append(ArpaReader.DATA).append('\n');
    long ngrams = 0;
    List<List<Consumer<NgramFormatter>>> pieces = new ArrayList<>();
    for (int n = 1; n <= sections; n++) {
      // Among the unigrams, <s> takes the place of the gap.
      long count = n == 1 ? vocabulary.size() : census.count(n);
      head.append("ngram ").append(n).append('=').append(count).append('\n');
      ngrams += count;
      pieces.add(n == 1 ? unigramPieces() : pieces(slices, census.missing(n)));
    }
    print.accept(head.toString());

    byte[][] tokens = new byte[vocabulary.size()][];
    Arrays.setAll(tokens, id -> vocabulary.token(id).getBytes(UTF_8));
    ProgressMeter meter =
        new ProgressMeter(progress, "Writing", pieces.stream().mapToLong(List::size).sum());
    for (int section = 1; section <= sections; section++) {
      int n = section;
      print.accept("\n" + ArpaReader.heading(n) + "\n");
      ReorderBuffer<byte[]> inOrder = new ReorderBuffer<>(4 * threads, sink);
      Workers.forEach(
          threads,
          pieces.get(n - 1).size(),
          () -> new NgramFormatter(file, tokens, n),
          (writer, index) -> {
            pieces.get(n - 1).get(index).accept(writer);
            inOrder.put(index, compression.pack(writer.take()));
            meter.add(1);
          });
    }
    print.accept("\n" + ArpaReader.END + "\n");
    return ngrams;
  }

  private List<Consumer<NgramFormatter>> unigramPieces() {
    List<Consumer<NgramFormatter>> pieces = new ArrayList<>();
    int words = file.vocabulary().size();
    for (int start = Term.UNKNOWN; start < words; start += LINES_IN_PIECE) {
      int first = start;
      pieces.add(writer -> writer.unigrams(first, Math.min(words, first + LINES_IN_PIECE)));
    }
    return pieces;
  }

  private static List<Consumer<NgramFormatter>> pieces(
      List<TrieRange> slices, List<int[]> missing) {
    List<Consumer<NgramFormatter>> pieces = new ArrayList<>();
    slices.forEach(slice -> pieces.add(writer -> writer.ngrams(slice)));
    for (int start = 0; start < missing.size(); start += LINES_IN_PIECE) {
      List<int[]> some = missing.subList(start, Math.min(missing.size(), start + LINES_IN_PIECE));
      pieces.add(writer -> writer.missing(some));
    }
    return pieces;
  }
}
