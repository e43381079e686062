package dev.foreword.train;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.count.NgramCounts;
import dev.foreword.count.ShardCounts;
import dev.foreword.count.TokenizedCorpus;
import dev.foreword.io.FileErrors;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.model.format.EncodedShard;
import dev.foreword.model.format.Layout;
import dev.foreword.model.format.ModelWriter;
import dev.foreword.model.format.Quantizer;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextFile;
import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Term;
import dev.foreword.work.InOrder;
import dev.foreword.work.Meter;
import dev.foreword.work.Workers;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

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
  /** How many encoded shards may wait for a slow one before them. */
  private static final int WRITE_WINDOW = 128;

  private final int order;
  private final Smoothing smoothing;
  private final TextSettings text;
  private final int threads;
  private final Progress progress;

  private Trainer(
      int order, Smoothing smoothing, TextSettings text, int threads, Progress progress) {
    this.order = order;
    this.smoothing = smoothing;
    this.text = text;
    this.threads = threads;
    this.progress = progress;
  }

  /** A Kneser-Ney 5-gram model of English text, trained on all cores. */
  public static Trainer create() {
    int cores = Runtime.getRuntime().availableProcessors();
    return new Trainer(5, Smoothing.KNESER_NEY, TextSettings.of("en"), cores, Progress.SILENT);
  }

  /** The length of the longest n-grams, from 1 to 6. */
  public Trainer order(int order) {
    if (order < 1 || order > NgramCounts.MAX_ORDER) {
      throw new ForewordException(
          "The order must be from 1 to " + NgramCounts.MAX_ORDER + ", not " + order + ".");
    }
    return new Trainer(order, smoothing, text, threads, progress);
  }

  public Trainer smoothing(Smoothing smoothing) {
    if (smoothing == Smoothing.IMPORTED) {
      throw new ForewordException("The smoothing must be kneser-ney, stupid-backoff or mle.");
    }
    return new Trainer(order, smoothing, text, threads, progress);
  }

  public Trainer text(TextSettings text) {
    return new Trainer(order, smoothing, text, threads, progress);
  }

  /** The most threads to use, from 1 to 1,024. */
  public Trainer threads(int threads) {
    return new Trainer(order, smoothing, text, Workers.checkThreads(threads), progress);
  }

  public Trainer progress(Progress progress) {
    return new Trainer(order, smoothing, text, threads, progress);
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
    return NgramCounts.of(tokens, order, smoothing == Smoothing.KNESER_NEY, threads, progress);
  }

  private ModelInfo write(NgramCounts counts, FileChannel channel) {
    Estimator estimator =
        switch (smoothing) {
          case STUPID_BACKOFF -> RelativeFrequency.STUPID_BACKOFF;
          case MLE -> RelativeFrequency.MLE;
          default -> new KneserNey(counts.tally(), order);
        };
    Quantizer quantizer = smoothing == Smoothing.MLE ? Quantizer.EXACT : Quantizer.STANDARD;
    Layout layout = Layout.of(order, counts.terms(), quantizer, true);
    float[] unigrams = estimator.unigrams(counts.unigrams());
    List<ShardCounts> shards = counts.shards();
    Meter meter = new Meter(progress, "Writing", counts.tokens());
    ModelWriter file = new ModelWriter(channel, layout, counts.terms(), unigrams);
    InOrder<EncodedShard> inOrder = new InOrder<>(WRITE_WINDOW, file::add);
    Workers.forEach(
        threads,
        shards.size(),
        () -> Map.entry(new ShardEstimator(order, estimator, unigrams), file.newNodeWriter()),
        (worker, index) -> {
          ShardCounts shard = shards.get(index);
          worker.getValue().startShard(shard.firstWord(), shard.endWord());
          worker.getKey().estimate(shard, worker.getValue());
          inOrder.put(index, worker.getValue().finishShard());
          meter.add(shard.tokens());
        });
    return file.finish(
        smoothing,
        modelText(),
        counts.tokens(),
        IntStream.rangeClosed(1, order).mapToObj(estimator::describe).toList());
  }
}
