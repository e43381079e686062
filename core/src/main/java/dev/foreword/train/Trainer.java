package dev.foreword.train;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.model.Layout;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.prune.Pruner;
import dev.foreword.internal.spill.MemoryBudget;
import dev.foreword.internal.train.NgramSettings;
import dev.foreword.internal.train.TrainerAccess;
import dev.foreword.internal.train.TrainingPipeline;
import dev.foreword.internal.write.ModelWriter;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Learns a model from raw text. A trainer is immutable: each setting returns a new one.
 *
 * <pre>{@code
 * Trainer.create().order(4).train(Corpus.of(Path.of("books")), Path.of("books.fwm"));
 * }</pre>
 *
 * <p>The same text and settings give the same bytes, for any number of threads and any memory
 * budget.
 */
public final class Trainer {
  static {
    TrainerAccess.register(
        new TrainerAccess() {
          @Override
          protected TrainingPipeline pipelineOf(Trainer trainer) {
            return trainer.pipeline();
          }
        });
  }

  private int order = 5;
  private Smoothing smoothing = Smoothing.KNESER_NEY;
  private TextSettings text = TextSettings.of("en");
  private long maxBytes = Pruner.ANY_SIZE;
  private int minCount = 1;
  private int threads = Runtime.getRuntime().availableProcessors();
  private MemoryBudget budget = MemoryBudget.WHOLE_HEAP;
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
    copy.budget = budget;
    copy.progress = progress;
    change.accept(copy);
    return copy;
  }

  /** The length of the longest n-grams, from 1 to 6. */
  public Trainer order(int order) {
    if (order < 1 || order > Layout.MAX_ORDER) {
      throw new ForewordException(
          "The order must be from 1 to " + Layout.MAX_ORDER + ", not " + order + ".");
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

  /**
   * The most memory for working data, by default all of Java's heap. The rest goes to {@linkplain
   * #tempDir disk}. Training fails, naming a budget that would do, if this one is too small.
   */
  public Trainer memory(long bytes) {
    return with(copy -> copy.budget = budget.withBytes(bytes));
  }

  /** The folder for work that does not fit in memory, by default that of the model. */
  public Trainer tempDir(Path folder) {
    return with(copy -> copy.budget = budget.withFolder(folder));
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
    Corpus input = CorpusAccess.forJob(corpus, model);
    return ModelWriter.store(
        model,
        () -> CorpusAccess.readAccess(input),
        channel -> pipeline().write(input, channel, MemoryBudget.folderOf(model)));
  }

  private TrainingPipeline pipeline() {
    return new TrainingPipeline(
        new NgramSettings(order, smoothing, text, maxBytes, minCount), threads, budget, progress);
  }
}
