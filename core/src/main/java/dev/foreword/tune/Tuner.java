package dev.foreword.tune;

import dev.foreword.ForewordException;
import dev.foreword.Progress;
import dev.foreword.internal.count.NgramCounts;
import dev.foreword.internal.gridsearch.GridSearch;
import dev.foreword.internal.gridsearch.MemoryEstimate;
import dev.foreword.internal.gridsearch.ModelSelection;
import dev.foreword.internal.holdout.HoldoutSplit;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.spill.MemoryBudget;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.train.TrainerAccess;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import dev.foreword.internal.write.ExtensionWriter;
import dev.foreword.internal.write.ModelWriter;
import dev.foreword.model.ModelInfo;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import dev.foreword.tune.Tuning.Amount;
import dev.foreword.tune.Tuning.Candidate;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Finds the order and the smoothing that suit a text, and trains that model. A tuner is immutable:
 * each setting returns a new one.
 *
 * <pre>{@code
 * Tuning tuning = Tuner.create().tune(Corpus.of(Path.of("books")), Path.of("books.fwm"));
 * tuning.chosen().order();
 * }</pre>
 *
 * <p>The same text and settings give the same choice and bytes, for any number of threads and any
 * memory budget.
 */
public final class Tuner {
  /** Enough to show a gain of about a tenth of a point. */
  public static final int USUAL_HELD_OUT_WORDS = 50_000;

  /** The most words that can be held out. */
  public static final int MAX_HELD_OUT_WORDS = 1_000_000;

  /** The subsets for the learning curve: each has one line in this many. */
  private static final List<Integer> SUBSET_DIVISORS = List.of(100, 30, 10, 3);

  private TextSettings text = TextSettings.of("en");
  private int heldOutWords = USUAL_HELD_OUT_WORDS;
  private long seed = 1;
  private boolean triesAmounts;
  private int threads = Runtime.getRuntime().availableProcessors();
  private MemoryBudget budget = MemoryBudget.WHOLE_HEAP;
  private Progress progress = Progress.SILENT;

  private Tuner() {}

  /** A tuner for English text that holds out 50,000 words by the seed 1, on all cores. */
  public static Tuner create() {
    return new Tuner();
  }

  private Tuner with(Consumer<Tuner> change) {
    Tuner copy = new Tuner();
    copy.text = text;
    copy.heldOutWords = heldOutWords;
    copy.seed = seed;
    copy.triesAmounts = triesAmounts;
    copy.threads = threads;
    copy.budget = budget;
    copy.progress = progress;
    change.accept(copy);
    return copy;
  }

  public Tuner text(TextSettings text) {
    return with(copy -> copy.text = text);
  }

  /** About how many words to hold out, if the text has ten times as many. More show finer gains. */
  public Tuner heldOutWords(int words) {
    if (words < 1 || words > MAX_HELD_OUT_WORDS) {
      throw new ForewordException(
          "The words to hold out must be from 1 to " + MAX_HELD_OUT_WORDS + ", not " + words + ".");
    }
    return with(copy -> copy.heldOutWords = words);
  }

  /** Picks the held-out lines and the resamples. */
  public Tuner seed(long seed) {
    return with(copy -> copy.seed = seed);
  }

  /** Whether to measure a learning curve: the chosen settings on subsets of the text. */
  public Tuner triesAmounts(boolean tries) {
    return with(copy -> copy.triesAmounts = tries);
  }

  /** The most threads to use, from 1 to 1,024. */
  public Tuner threads(int threads) {
    return with(copy -> copy.threads = Workers.checkThreads(threads));
  }

  /** The most memory for working data, as for {@link Trainer#memory}. */
  public Tuner memory(long bytes) {
    return with(copy -> copy.budget = budget.withBytes(bytes));
  }

  /** The folder for work that does not fit in memory, by default that of the model. */
  public Tuner tempDir(Path folder) {
    return with(copy -> copy.budget = budget.withFolder(folder));
  }

  public Tuner progress(Progress progress) {
    return with(copy -> copy.progress = progress);
  }

  /**
   * Reads the corpus once, compares the candidates, and writes the chosen one as {@link
   * Trainer#train} would, but with the ranker's weights fitted to the held-out lines.
   *
   * @throws ForewordException as the trainer does, and if the text has fewer than 20 different
   *     lines
   */
  public Tuning tune(Corpus corpus, Path model) {
    Corpus input = CorpusAccess.forJob(corpus, model);
    return ModelWriter.store(
        model,
        () -> CorpusAccess.readAccess(input),
        channel -> {
          try (Workspace workspace =
              budget.open(
                  () -> TextFile.likelySize(CorpusAccess.files(input)),
                  () -> TextFile.unpackingBytes(CorpusAccess.files(input)),
                  MemoryBudget.folderOf(model))) {
            return workspace.run(() -> tune(input, model, channel, workspace));
          }
        });
  }

  private Tuning tune(Corpus corpus, Path path, FileChannel channel, Workspace workspace) {
    HoldoutSplit split =
        new HoldoutSplit(
            corpus, text, heldOutWords, seed, MemoryEstimate::new, workspace, threads, progress);
    int searchThreads = new MemoryEstimate(heldOutWords).threads(threads, split.whole());
    GridSearch search = new GridSearch(split, text, seed, path, searchThreads, progress);
    ModelSelection selection = ModelSelection.of(search);
    Candidate chosen = selection.chosen();
    List<Amount> amounts = new ArrayList<>();
    if (triesAmounts) {
      SUBSET_DIVISORS.forEach(
          oneIn -> measureSubset(search, oneIn, chosen, selection.words(), amounts));
      amounts.add(new Amount(selection.words(), chosen.bytes(), chosen.measures()));
    }
    Trainer trainer =
        Trainer.create()
            .order(chosen.order())
            .smoothing(chosen.smoothing())
            .text(text)
            .threads(threads)
            .progress(progress);
    NgramCounts counts =
        TrainerAccess.pipeline(trainer).count(search.tokensFor(chosen.smoothing(), split.whole()));
    split.whole().close();
    TrainerAccess.pipeline(trainer).write(counts, channel);
    ModelInfo model = new ExtensionWriter(selection.ranker()).appendTo(channel);
    return new Tuning(
        selection.candidates(),
        selection.best(),
        chosen,
        selection.words(),
        split.heldOut().lines(),
        amounts,
        model);
  }

  /** Skips a subset that is empty, or as large as the one before or the whole text. */
  private static void measureSubset(
      GridSearch search, int oneIn, Candidate chosen, long allWords, List<Amount> amounts) {
    TokenizedCorpus part = search.split().training(oneIn);
    long words = HoldoutSplit.words(part);
    if (words > (amounts.isEmpty() ? 0 : amounts.get(amounts.size() - 1).words())
        && words < allWords) {
      GridSearch.Result result =
          search.run(part, List.of(chosen.smoothing()), chosen.order(), chosen.order()).get(0);
      amounts.add(new Amount(words, result.bytes(), result.evaluation().total()));
    }
    search.split().whole().closeDerived();
  }
}
