package dev.foreword.app.command.corpus;

import dev.foreword.app.command.Action;
import dev.foreword.app.option.CorpusOptions;
import dev.foreword.app.option.FormatOption;
import dev.foreword.app.option.MemoryOptions;
import dev.foreword.app.option.ThreadsOption;
import dev.foreword.app.output.ProgressBar;
import dev.foreword.app.output.Streams;
import dev.foreword.app.output.table.Table;
import dev.foreword.cli.Converters;
import dev.foreword.explore.ngrams.Matrix;
import dev.foreword.explore.ngrams.MatrixSummary;
import dev.foreword.explore.ngrams.Ngram;
import dev.foreword.explore.ngrams.NgramTable;
import dev.foreword.explore.ngrams.Ngrams;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.io.OutputFile;
import dev.foreword.text.Corpus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = {
      "List the most frequent words or phrases.",
      "With --matrix, --documents or --sparse, describe the document-term matrix."
    },
    footer = {
      "  foreword ngrams texts/ -n 2 --remove-stop-words",
      "  foreword ngrams texts/ -n 3 --top 0 -o trigrams.tsv",
      "  foreword ngrams texts/ --sparse 0.995 --matrix dtm.mtx"
    })
public final class NgramsCommand implements Action {
  /** How either of this command's tables starts, in any format. */
  private static final Pattern HEADER =
      Pattern.compile(
          "words[ \\t,]+count\\R|matrix[ \\t,]+documents[ \\t,]+terms"
              + "|\\[(\\{\"(words|matrix)\":|]\\R)");

  @Option(
      names = "-n",
      paramLabel = "N",
      converter = Length.class,
      description = "Words in an n-gram, from 1 to 5 (default: ${DEFAULT-VALUE}).")
  private int n = 1;

  @Option(
      names = "--top",
      paramLabel = "N",
      converter = Rows.class,
      description = "How many to list, or 0 for all (default: ${DEFAULT-VALUE}).")
  private int top = 25;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      converter = Converters.OutputFile.class,
      description =
          "Write the table to this file, as CSV, TSV or JSON if its name ends so. It replaces only"
              + " another such table.")
  private @Nullable Path output;

  @Mixin private FormatOption format;
  @Mixin private MatrixOptions matrix;
  @Mixin private CleaningOptions steps;
  @Mixin private CorpusOptions input;
  @Mixin private ThreadsOption threads;
  @Mixin private MemoryOptions memory;

  @Override
  public void run(Streams streams) throws IOException {
    List<Path> outputs = new ArrayList<>(matrix.settings().outputs());
    outputs.add(output == null ? Streams.OUTPUT_PATH : output);
    Corpus corpus = input.open(streams, outputs, steps.lists());
    if (output != null) {
      OutputFile.requireHeader(output, HEADER, "a table of n-grams");
    }
    Ngrams ngrams =
        memory
            .applyTo(Ngrams.of(n), Ngrams::memory, Ngrams::tempDir)
            .top(top)
            .cleaning(steps.cleaning(input))
            .threads(threads.count());
    try (OutputFile file =
        output == null
            ? null
            : OutputFile.createPlain(output, () -> CorpusAccess.readAccess(corpus))) {
      if (matrix.given()) {
        MatrixSummary summary;
        try (ProgressBar bar = streams.progressBar()) {
          summary = ngrams.progress(bar).matrix(corpus, matrix.settings());
        }
        print(shapes(summary, matrix.settings()), file, streams);
        CleaningOptions.report(summary.cleaning(), streams);
      } else {
        try (NgramTable table = count(ngrams, corpus, streams)) {
          print(new Table(List.of("words", "count"), () -> rows(table.iterator())), file, streams);
          CleaningOptions.report(table.cleaning(), streams);
        }
      }
    }
    input.report(corpus, streams);
  }

  private static NgramTable count(Ngrams ngrams, Corpus corpus, Streams streams) {
    try (ProgressBar bar = streams.progressBar()) {
      return ngrams.progress(bar).count(corpus);
    }
  }

  private void print(Table table, @Nullable OutputFile file, Streams streams) throws IOException {
    if (file == null || output == null) {
      format.chosen().write(table, streams.out());
      streams.out().flush();
    } else {
      format.chosenFor(output).save(table, file, output);
      file.commit();
    }
  }

  private static Iterator<List<?>> rows(Iterator<Ngram> ngrams) {
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return ngrams.hasNext();
      }

      @Override
      public List<?> next() {
        Ngram ngram = ngrams.next();
        return List.of(ngram.words(), ngram.count());
      }
    };
  }

  private static Table shapes(MatrixSummary summary, Matrix settings) {
    List<List<?>> rows = new ArrayList<>();
    rows.add(shape("whole", summary.whole()));
    if (settings.sparse() < 1) {
      rows.add(shape("without sparse terms", summary.kept()));
    }
    return new Table(List.of("matrix", "documents", "terms", "entries", "sparsity"), rows);
  }

  private static List<?> shape(String name, MatrixSummary.Shape shape) {
    Number sparsity = Table.rounded(100 * shape.sparsity(), 4);
    return List.of(name, shape.documents(), shape.terms(), shape.entries(), sparsity);
  }

  static final class Length implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      return Converters.between(1, Ngrams.MAX_LENGTH, value);
    }
  }

  static final class Rows implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String value) {
      return Converters.between(0, Integer.MAX_VALUE, value);
    }
  }
}
