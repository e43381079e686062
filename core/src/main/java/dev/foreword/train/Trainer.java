package dev.foreword.train;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.count.NgramCounts;
import dev.foreword.count.TokenizedCorpus;
import dev.foreword.io.FileErrors;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.model.format.ContextSource;
import dev.foreword.model.format.Layout;
import dev.foreword.model.format.ModelEncoder;
import dev.foreword.model.format.ModelWriter;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextFile;
import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Term;
import dev.foreword.train.prune.Pruner;
import dev.foreword.work.Workers;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * Learns a model from raw text. A trainer is immutable: each setting returns a new one.
 *
 * <pre>{@code
 * Trainer.create().order(4).train(Corpus.of(Path.of("books")), Path.of("books.fwm"));
 * }</pre>
 *
 * <p>The same text and settings give the same bytes, for any number of threads.
 */
public final class Trainer {
  private int order = 5;
  private Smoothing smoothing = Smoothing.KNESER_NEY;
  private TextSettings text = TextSettings.of("en");
  private long maxBytes = Pruner.ANY_SIZE;
  private int minCount = 1;
  private int threads = Runtime.getRuntime().availableProcessors();
  private Progress progress = Progress.SILENT;

  private Trainer() {}

  /** An unpruned Kneser-Ney 5-gram model of English text, trained on all cores. */
  public static Trainer create() {
    return new Trainer();
  }

  private Trainer with(Consumer<Trainer> change) {
    Trainer copy = new Trainer();
    copy.order = order;
    copy.smoothing = smoothing;
    copy.text = text;
    copy.maxBytes = maxBytes;
    copy.minCount = minCount;
    copy.threads = threads;
    copy.progress = progress;
    change.accept(copy);
    return copy;
  }

  /** The length of the longest n-grams, from 1 to 6. */
  public Trainer order(int order) {
    if (order < 1 || order > NgramCounts.MAX_ORDER) {
      throw new ForewordException(
          "The order must be from 1 to " + NgramCounts.MAX_ORDER + ", not " + order + ".");
    }
    return with(copy -> copy.order = order);
  }

  public Trainer smoothing(Smoothing smoothing) {
    if (smoothing == Smoothing.IMPORTED) {
      throw new ForewordException("The smoothing must be kneser-ney, stupid-backoff or mle.");
    }
    return with(copy -> copy.smoothing = smoothing);
  }

  public Trainer text(TextSettings text) {
    return with(copy -> copy.text = text);
  }

  /**
   * Keeps the words and n-grams that add most to prediction and fit in a file of this many bytes.
   * Training fails, naming the smallest possible size, if none is that small.
   */
  public Trainer maxSize(long bytes) {
    return with(copy -> copy.maxBytes = bytes);
  }

  /** Leaves out the words and n-grams that occur fewer times than this. */
  public Trainer minCount(int count) {
    if (count < 1) {
      throw new ForewordException("The minimum count must be 1 or more, not " + count + ".");
    }
    return with(copy -> copy.minCount = count);
  }

  /** The most threads to use, from 1 to 1,024. */
  public Trainer threads(int threads) {
    return with(copy -> copy.threads = Workers.checkThreads(threads));
  }

  public Trainer progress(Progress progress) {
    return with(copy -> copy.progress = progress);
  }

  /**
   * Trains on the corpus and writes the model. An earlier model at that path is replaced in one
   * step, and is left whole if anything fails.
   *
   * @throws ForewordException if the text cannot be read or has no words, or if the path cannot be
   *     written or holds something other than a model
   */
  public ModelInfo train(Corpus corpus, Path model) {
    Corpus input = corpus.writingTo(model);
    return ModelWriter.store(model, channel -> write(count(input), channel));
  }

  /** The textbook baseline sees words alone. */
  private TextSettings modelText() {
    boolean narrows = smoothing == Smoothing.MLE && text.tokens() == TextSettings.Tokens.ALL;
    return narrows ? text.wordsOnly() : text;
  }

  private NgramCounts count(Corpus corpus) {
    TokenizedCorpus tokens =
        TokenizedCorpus.read(corpus, modelText(), smoothing != Smoothing.MLE, threads, progress);
    if (tokens.terms().stream().noneMatch(Term::isWord)) {
      List<TextFile> files = corpus.files();
      String where = files.size() == 1 ? files.get(0).name() : "the " + files.size() + " files";
      throw FileErrors.refusal(
          "There are no words in " + where + ", so there is nothing to learn.");
    }
    return count(tokens);
  }

  /** The second stage, for Foreword's own modules. It is no part of the API. */
  @SuppressWarnings("exports")
  public NgramCounts count(TokenizedCorpus tokens) {
    return NgramCounts.of(tokens, order, smoothing == Smoothing.KNESER_NEY, threads, progress);
  }

  /** The last stage, likewise. It replaces what the channel holds. */
  @SuppressWarnings("exports")
  public ModelInfo write(NgramCounts counts, FileChannel channel) {
    ContextSource source = new EstimatedCounts(counts, order, smoothing, modelText());
    ModelEncoder encoder = new ModelEncoder(channel, threads, progress);
    if (maxBytes == Pruner.ANY_SIZE && minCount == 1) {
      return encoder.write(source, Layout.unpruned(source.facts()), "Writing");
    }
    float[] frequencies = new float[counts.terms().size()];
    for (int id = 0; id < frequencies.length; id++) {
      frequencies[id] = (float) counts.frequencies()[id];
    }
    return new Pruner(source, frequencies, minCount, encoder).write(maxBytes);
  }
}
