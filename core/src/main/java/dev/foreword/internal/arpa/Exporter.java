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

/** Writes a model as ARPA, in parts that threads format and compress independently. */
public record Exporter(ModelFile file, int threads, Progress progress) {
  private static final int LINES_PER_TASK = 1 << 14;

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
  public long write(OutputStream out) throws IOException {
    try {
      long ngrams = writeAll(out, Compression.NONE);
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
    List<TrieRange> ranges = order == 1 ? List.of() : TrieRange.partition(file);
    NgramCounter counter =
        new NgramCounter(
            file, ranges, threads, new ProgressMeter(progress, "Counting", ranges.size()));

    // KenLM reads no model without a section of bigrams.
    int sections = Math.max(2, order);
    StringBuilder head = new StringBuilder(ArpaComments.write(file.info(), vocabulary));
    head.append(ArpaReader.DATA).append('\n');
    long ngrams = 0;
    List<List<Consumer<NgramFormatter>>> tasks = new ArrayList<>();
    for (int n = 1; n <= sections; n++) {
      // Among the unigrams, <s> takes the place of the gap.
      long count = n == 1 ? vocabulary.size() : counter.count(n);
      head.append("ngram ").append(n).append('=').append(count).append('\n');
      ngrams += count;
      tasks.add(n == 1 ? unigramTasks() : tasks(ranges, counter.missing(n)));
    }
    print.accept(head.toString());

    byte[][] tokens = new byte[vocabulary.size()][];
    Arrays.setAll(tokens, id -> vocabulary.token(id).getBytes(UTF_8));
    ProgressMeter meter =
        new ProgressMeter(progress, "Writing", tasks.stream().mapToLong(List::size).sum());
    for (int section = 1; section <= sections; section++) {
      int n = section;
      print.accept("\n" + ArpaReader.heading(n) + "\n");
      ReorderBuffer<byte[]> inOrder = new ReorderBuffer<>(4 * threads, sink);
      Workers.forEach(
          threads,
          tasks.get(n - 1).size(),
          () -> new NgramFormatter(file, tokens, n),
          (writer, index) -> {
            tasks.get(n - 1).get(index).accept(writer);
            inOrder.put(index, compression.pack(writer.take()));
            meter.add(1);
          });
    }
    print.accept("\n" + ArpaReader.END + "\n");
    return ngrams;
  }

  private List<Consumer<NgramFormatter>> unigramTasks() {
    List<Consumer<NgramFormatter>> tasks = new ArrayList<>();
    int words = file.vocabulary().size();
    for (int start = Term.UNKNOWN; start < words; start += LINES_PER_TASK) {
      int first = start;
      tasks.add(writer -> writer.unigrams(first, Math.min(words, first + LINES_PER_TASK)));
    }
    return tasks;
  }

  private static List<Consumer<NgramFormatter>> tasks(List<TrieRange> ranges, List<int[]> missing) {
    List<Consumer<NgramFormatter>> tasks = new ArrayList<>();
    ranges.forEach(range -> tasks.add(writer -> writer.ngrams(range)));
    for (int start = 0; start < missing.size(); start += LINES_PER_TASK) {
      List<int[]> some = missing.subList(start, Math.min(missing.size(), start + LINES_PER_TASK));
      tasks.add(writer -> writer.missing(some));
    }
    return tasks;
  }
}
