package dev.foreword.evaluate;

import dev.foreword.Progress;
import dev.foreword.internal.accuracy.EvaluationTotals;
import dev.foreword.internal.accuracy.Passage;
import dev.foreword.internal.accuracy.PassageEvaluation;
import dev.foreword.internal.input.Chunker;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.parallel.ReorderBuffer;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.score.ChunkScorer;
import dev.foreword.internal.token.Chunk;
import dev.foreword.predict.Predictor;
import dev.foreword.text.Corpus;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Measures predictors on text that they were not trained on. An evaluator is immutable: each
 * setting returns a new one.
 *
 * <pre>{@code
 * Evaluation result = Evaluator.create().evaluate(Corpus.of(heldOut), Predictor.of(model));
 * result.total().top3().value();
 * }</pre>
 *
 * <p>Every figure but the latency is the same for any number of threads. Time is linear in the
 * text, and memory does not grow with it.
 */
public final class Evaluator {
  private final boolean pretokenized;
  private final boolean countsKeystrokes;
  private final long seed;
  private final int threads;
  private final Progress progress;

  private Evaluator(
      boolean pretokenized, boolean countsKeystrokes, long seed, int threads, Progress progress) {
    this.pretokenized = pretokenized;
    this.countsKeystrokes = countsKeystrokes;
    this.seed = seed;
    this.threads = threads;
    this.progress = progress;
  }

  /** An evaluator with the seed 1, on all cores. */
  public static Evaluator create() {
    return new Evaluator(
        false, true, 1, Runtime.getRuntime().availableProcessors(), Progress.SILENT);
  }

  /** Whether perplexity takes each line as one sentence, and its tokens exactly as they stand. */
  public Evaluator pretokenized(boolean pretokenized) {
    return new Evaluator(pretokenized, countsKeystrokes, seed, threads, progress);
  }

  /** Whether to count keystrokes, as it does at first. That takes most of the time. */
  public Evaluator countsKeystrokes(boolean countsKeystrokes) {
    return new Evaluator(pretokenized, countsKeystrokes, seed, threads, progress);
  }

  /** The seed of the resampling behind the intervals. */
  public Evaluator seed(long seed) {
    return new Evaluator(pretokenized, countsKeystrokes, seed, threads, progress);
  }

  /** The most threads to use, from 1 to 1,024. */
  public Evaluator threads(int threads) {
    return new Evaluator(
        pretokenized, countsKeystrokes, seed, Workers.checkThreads(threads), progress);
  }

  public Evaluator progress(Progress progress) {
    return new Evaluator(pretokenized, countsKeystrokes, seed, threads, progress);
  }

  /**
   * Measures one predictor.
   *
   * @throws dev.foreword.ForewordException if the text cannot be read or has no words
   */
  public Evaluation evaluate(Corpus corpus, Predictor predictor) {
    return evaluate(corpus, List.of(predictor)).get(0);
  }

  /** Measures each of the predictors, reading the text once. */
  public List<Evaluation> evaluate(Corpus corpus, List<Predictor> predictors) {
    try (Chunker chunker = Chunker.withSmallChunks(corpus, progress)) {
      Run run = new Run(chunker, predictors);
      Workers.run(chunker.usefulThreads(threads), run::work);
      List<Evaluation> results =
          run.totals.stream().map(EvaluationTotals::finish).map(Evaluation::new).toList();
      if (results.stream().anyMatch(result -> result.total().positions() == 0)) {
        String where = TextFile.describe(chunker.files());
        throw FileErrors.refusal(
            "There are no words in " + where + ", so there is nothing to predict.");
      }
      return results;
    }
  }

  private record PassageResults(int file, List<PassageEvaluation> byPredictor) {}

  /** What the threads of one evaluation share. */
  private final class Run {
    private final Chunker chunker;
    private final List<Predictor> predictors;
    private final List<EvaluationTotals> totals = new ArrayList<>();
    private final ReorderBuffer<PassageResults> inOrder =
        new ReorderBuffer<>(4 * threads, this::addUp);
    private String carryOver = "";

    Run(Chunker chunker, List<Predictor> predictors) {
      this.chunker = chunker;
      this.predictors = predictors;
      for (Predictor predictor : predictors) {
        totals.add(
            new EvaluationTotals(
                ModelAccess.file(predictor.model()),
                predictor.models().size() > 1,
                chunker.files(),
                seed));
      }
    }

    Run work() {
      List<ChunkScorer> scorers = new ArrayList<>();
      for (Predictor predictor : predictors) {
        scorers.add(new ChunkScorer(ModelAccess.file(predictor.model()), pretokenized));
      }
      Chunk chunk = new Chunk();
      for (Passage passage = next(chunk); passage != null; passage = next(chunk)) {
        List<PassageEvaluation> results = new ArrayList<>();
        for (int i = 0; i < predictors.size(); i++) {
          results.add(
              new PassageEvaluation(
                      predictors.get(i), countsKeystrokes, scorers.get(i).score(chunk))
                  .run(passage));
        }
        inOrder.put(chunk.number(), new PassageResults(chunk.file(), results));
      }
      return this;
    }

    private synchronized @Nullable Passage next(Chunk chunk) {
      if (!chunker.next(chunk)) {
        return null;
      }
      Passage passage = new Passage(carryOver, chunk);
      carryOver = passage.tail();
      return passage;
    }

    private void addUp(PassageResults results) {
      for (int i = 0; i < totals.size(); i++) {
        totals.get(i).add(results.file(), results.byPredictor().get(i));
      }
    }
  }
}
