package dev.foreword.internal.arpa;

import dev.foreword.Progress;
import dev.foreword.internal.arpa.Unigrams.Unigram;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.write.BackoffModelBuilder;
import dev.foreword.internal.write.BackoffModelBuilder.Values;
import dev.foreword.internal.write.ModelWriter;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns an ARPA file into a model in one pass.
 *
 * @param language null for the one in the file's comments, or else English
 * @param pretokenized whether the model is to read text unchanged
 */
public record Importer(
    @Nullable String language, boolean pretokenized, int threads, Progress progress) {
  /** One thread reads at a time, and it cannot keep more than these busy. */
  private static final int MAX_PARSERS = 16;

  /** The terms in the order of the unigrams' tokens, and how text is read as them. */
  private record MappedTokens(List<Term> terms, TextSettings text) {}

  public ModelInfo run(Corpus arpa, Path model) {
    Corpus input = CorpusAccess.forJob(CorpusAccess.allowingArpa(arpa), model);
    return ModelWriter.store(
        model,
        () -> CorpusAccess.readAccess(input),
        channel -> {
          List<TextFile> files = CorpusAccess.files(input);
          if (files.size() != 1) {
            throw FileErrors.refusal(
                "A model comes from one ARPA file, and the input holds "
                    + files.size()
                    + "; name one of them");
          }
          TextFile file = files.get(0);
          try (LineReader lines = new LineReader(file, progress)) {
            return convert(new ArpaReader(file, lines), channel, model);
          } catch (ArpaSyntaxException error) {
            throw FileErrors.refusal(
                file.name() + ", line " + error.line + ": " + error.getMessage());
          }
        });
  }

  private ModelInfo convert(ArpaReader reader, FileChannel channel, Path model) {
    Unigrams unigrams = new Unigrams(reader);
    MappedTokens mapped = mapTokens(unigrams.tokens(), reader.comments());
    List<Term> terms = BackoffModelBuilder.vocabulary(mapped.terms());
    IdentityHashMap<Term, Integer> ids = new IdentityHashMap<>(terms.size());
    terms.forEach(term -> ids.put(term, ids.size()));

    TokenTable table = new TokenTable(terms.size() + unigrams.markerIds().size());
    unigrams.markerIds().forEach(table::put);
    float[] probabilities = new float[terms.size()];
    double[] logBackoffs = new double[terms.size()];
    for (int i = 0; i < mapped.terms().size(); i++) {
      Unigram unigram = unigrams.tokens().get(i);
      int id = ids.getOrDefault(mapped.terms().get(i), Term.UNKNOWN);
      table.put(unigram.token(), id);
      probabilities[id] = (float) unigram.probability();
      logBackoffs[id] = unigram.logBackoff();
    }
    unigrams
        .markers()
        .forEach(
            (id, marker) -> {
              if (id != Unigrams.START_ID) {
                probabilities[id] = (float) marker.probability();
              }
              if (id != Term.BOUNDARY) {
                logBackoffs[id == Unigrams.START_ID ? Term.BOUNDARY : id] = marker.logBackoff();
              }
            });

    int order = order(reader, logBackoffs);
    try (BackoffModelBuilder builder =
        new BackoffModelBuilder(order, terms, probabilities, model)) {
      Values values = builder.newValues();
      for (int id = 0; order > 1 && id < logBackoffs.length; id++) {
        if (logBackoffs[id] != 0) {
          values.backoff(new int[] {id}, 1, Log10Format.power(logBackoffs[id]));
        }
      }
      Optional<ArpaSyntaxException> first =
          Workers.run(
                  Math.min(threads, MAX_PARSERS),
                  () -> readNgrams(reader, table, builder.newValues()))
              .stream()
              .flatMap(Optional::stream)
              .min(Comparator.comparingLong(error -> error.line));
      if (first.isPresent()) {
        throw first.get();
      }
      return builder.write(channel, smoothing(reader.comments()), mapped.text(), threads, progress);
    }
  }

  private MappedTokens mapTokens(List<Unigram> tokens, ArpaComments comments) {
    ArpaComments.Settings exported = comments.settings();
    String tag = language != null ? language : exported != null ? exported.text().language() : "en";
    if (pretokenized) {
      return new MappedTokens(
          tokens.stream().map(each -> new Term(each.token(), each.token())).toList(),
          TextSettings.of(tag).pretokenized());
    }
    if (exported != null && exported.ownKeys()) {
      return new MappedTokens(
          tokens.stream()
              .map(each -> new Term(each.token(), comments.spelling(each.token())))
              .toList(),
          new TextSettings(tag, exported.text().tokens()));
    }
    TokenMapping mapping = new TokenMapping(tokens, tag);
    return new MappedTokens(mapping.terms(), mapping.text());
  }

  /** Export gives a model of unigrams an empty second section, which adds nothing. */
  private static int order(ArpaReader reader, double[] logBackoffs) {
    boolean unigramsAlone =
        !reader.declaresContexts() && Arrays.stream(logBackoffs).allMatch(log -> log == 0);
    ArpaComments.Settings exported = reader.comments().settings();
    return unigramsAlone && exported != null && exported.order() == 1 ? 1 : reader.order();
  }

  /** A model exported from stupid back-off or mle keeps that smoothing, as it is not normalised. */
  private static Smoothing smoothing(ArpaComments comments) {
    ArpaComments.Settings exported = comments.settings();
    return exported == null || exported.smoothing() == Smoothing.KNESER_NEY
        ? Smoothing.IMPORTED
        : exported.smoothing();
  }

  private static Optional<ArpaSyntaxException> readNgrams(
      ArpaReader reader, TokenTable table, Values values) {
    LineBlock block = new LineBlock();
    NgramParser parser = new NgramParser(block);
    int[] ids = new int[reader.order()];
    try {
      while (reader.next(block, reader.order())) {
        Workers.stopIfInterrupted();
        while (parser.next()) {
          addNgram(parser, block.n, table, ids, values);
        }
      }
      return Optional.empty();
    } catch (ArpaSyntaxException error) {
      reader.stop();
      return Optional.of(error);
    }
  }

  /** Some tools count across sentences. No sentence can reach such an n-gram, so it is left out. */
  private static void addNgram(
      NgramParser entry, int n, TokenTable table, int[] ids, Values values) {
    boolean reachable = true;
    for (int i = 0; i < n; i++) {
      int id = entry.id(i, table);
      reachable &= id == Unigrams.START_ID ? i == 0 : id != Term.BOUNDARY || i == n - 1;
      ids[i] = id == Unigrams.START_ID ? Term.BOUNDARY : id;
    }
    if (reachable) {
      values.probability(ids, n - 1, ids[n - 1], entry.probability());
      if (entry.logBackoff() != 0 && n < ids.length && ids[n - 1] != Term.BOUNDARY) {
        values.backoff(ids, n, Log10Format.power(entry.logBackoff()));
      }
    }
  }
}
