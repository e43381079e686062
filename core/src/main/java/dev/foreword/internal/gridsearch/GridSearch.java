package dev.foreword.internal.gridsearch;

import dev.foreword.Progress;
import dev.foreword.evaluate.Evaluation;
import dev.foreword.evaluate.Evaluator;
import dev.foreword.internal.count.AllOrderCounts;
import dev.foreword.internal.count.NgramCounts;
import dev.foreword.internal.holdout.HeldOutLines;
import dev.foreword.internal.holdout.HoldoutSplit;
import dev.foreword.internal.model.ExtensionSections;
import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.vocabulary.CorpusSubset;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import dev.foreword.internal.write.TrieSize;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.predict.Predictor;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import dev.foreword.tune.Tuning.Candidate;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Measures candidates on the held-out lines. Each is a real model, written by the trainer and
 * queried by the predictor, but holds only the contexts that occur in those lines.
 *
 * @param output the model's path, beside which each candidate is written for a moment
 */
public record GridSearch(
    HoldoutSplit split, TextSettings text, long seed, Path output, int threads, Progress progress) {

  /** A candidate, with the size that its whole model would have, and the counts behind it. */
  public record Result(
      Smoothing smoothing, int order, long bytes, Evaluation evaluation, AllOrderCounts counts) {
    Candidate relativeTo(Result best) {
      return new Candidate(
          smoothing, order, bytes, evaluation.total(), evaluation.top3Minus(best.evaluation));
    }
  }

  /** The tokens that a model with this smoothing is trained on. */
  public TokenizedCorpus tokensFor(Smoothing smoothing, TokenizedCorpus tokens) {
    return !SmoothingRules.of(smoothing).marksSentences()
        ? CorpusSubset.withoutSentenceMarkers(tokens, text.tokens(), threads)
        : tokens;
  }

  /** Each of the orders under each smoothing. The smoothings see the same tokens. */
  public List<Result> run(
      TokenizedCorpus training, List<Smoothing> smoothings, int lowest, int highest) {
    TokenizedCorpus tokens = tokensFor(smoothings.get(0), training);
    Queue<TrieSize[]> sizes = new ConcurrentLinkedQueue<>();
    AllOrderCounts counts =
        new AllOrderCounts(
            tokens,
            highest,
            tokensFor(smoothings.get(0), split.heldOutTokens()),
            () -> newShape(tokens, smoothings.get(0), highest, sizes),
            threads,
            progress);
    int orders = highest - lowest + 1;
    Result[] results = new Result[smoothings.size() * orders];
    ProgressMeter meter = new ProgressMeter(progress, "Comparing", results.length);
    Workers.forEach(
        threads,
        results.length,
        () -> new CandidateFile(output, Math.max(1, threads / results.length)),
        (file, task) -> {
          // The slowest go first, so that the threads finish together.
          int order = highest - task / smoothings.size();
          int which = task % smoothings.size();
          long bits = sizes.stream().mapToLong(byOrder -> byOrder[order - 1].bits()).sum();
          results[which * orders + order - lowest] =
              measure(counts, smoothings.get(which), order, bits, file);
          meter.add(1);
        });
    return List.of(results);
  }

  private static AllOrderCounts.ShapeVisitor newShape(
      TokenizedCorpus tokens, Smoothing smoothing, int highest, Queue<TrieSize[]> all) {
    TrieSize[] byOrder = new TrieSize[highest];
    for (int order = 1; order <= highest; order++) {
      byOrder[order - 1] = new TrieSize(Layout.unpruned(order, tokens.terms(), smoothing));
    }
    all.add(byOrder);
    return (depth, followers, branches, leaves) -> {
      for (TrieSize size : byOrder) {
        size.context(depth, followers, branches, leaves);
      }
    };
  }

  /** Without adaptation, which adds about as much to each and takes five times as long. */
  private Result measure(
      AllOrderCounts all, Smoothing smoothing, int order, long contextBits, CandidateFile file) {
    try (Model model = model(all, smoothing, order, file)) {
      Evaluation evaluation =
          Evaluator.create()
              .countsKeystrokes(false)
              .seed(seed)
              .threads(file.threads())
              .evaluate(
                  HeldOutLines.text(split.heldOut().lines()),
                  Predictor.of(model).withAdaptation(false));
      return new Result(
          smoothing, order, ModelAccess.file(model).bytesWith(contextBits), evaluation, all);
    }
  }

  /** Rebuilds a candidate's model, which stays valid after the counts are closed. */
  Model model(Result result) {
    return model(
        result.counts(), result.smoothing(), result.order(), new CandidateFile(output, threads));
  }

  /** Fits the ranker's weights to a candidate. */
  ExtensionSections fitRanker(Model model) {
    var weights =
        RankerTuning.fit(model, split.heldOut().lines(), MemoryEstimate.FITTING_BYTES, threads);
    return new ExtensionSections(weights, null);
  }

  private Model model(AllOrderCounts all, Smoothing smoothing, int order, CandidateFile file) {
    NgramCounts counts = all.counts(order, smoothing == Smoothing.KNESER_NEY);
    Trainer trainer =
        Trainer.create().order(order).smoothing(smoothing).text(text).threads(file.threads());
    return file.model(trainer, counts);
  }
}
