package dev.foreword.tune;

import dev.foreword.Progress;
import dev.foreword.count.EveryOrder;
import dev.foreword.count.Excerpt;
import dev.foreword.count.NgramCounts;
import dev.foreword.count.TokenizedCorpus;
import dev.foreword.evaluate.Evaluation;
import dev.foreword.evaluate.Evaluator;
import dev.foreword.model.Model;
import dev.foreword.model.Smoothing;
import dev.foreword.model.format.Addendum;
import dev.foreword.model.format.Layout;
import dev.foreword.model.format.TrieSize;
import dev.foreword.predict.Predictor;
import dev.foreword.text.TextSettings;
import dev.foreword.train.Trainer;
import dev.foreword.tune.Tuning.Candidate;
import dev.foreword.work.Meter;
import dev.foreword.work.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Measures candidates on the held-out lines. Each is a real model, from the trainer and for the
 * predictor, but holds only the contexts that those lines can ask about.
 *
 * @param output the model's path, beside which each candidate is written for a moment
 */
record Contest(
    Split split, TextSettings text, long seed, Path output, int threads, Progress progress) {

  /** A candidate, with the size that its whole model would have, and the counts behind it. */
  record Entry(
      Smoothing smoothing, int order, long bytes, Evaluation evaluation, EveryOrder counts) {
    Candidate against(Entry best) {
      return new Candidate(
          smoothing, order, bytes, evaluation.total(), evaluation.top3Minus(best.evaluation));
    }
  }

  /** The tokens that a model with this smoothing is trained on. */
  TokenizedCorpus seenBy(Smoothing smoothing, TokenizedCorpus tokens) {
    return smoothing == Smoothing.MLE ? Excerpt.unmarked(tokens, text.tokens(), threads) : tokens;
  }

  /** Each of the orders under each smoothing. The smoothings see the same tokens. */
  List<Entry> run(TokenizedCorpus training, List<Smoothing> smoothings, int lowest, int highest) {
    TokenizedCorpus tokens = seenBy(smoothings.get(0), training);
    Queue<TrieSize[]> sizes = new ConcurrentLinkedQueue<>();
    EveryOrder counts =
        new EveryOrder(
            tokens,
            highest,
            seenBy(smoothings.get(0), split.heldOutTokens()),
            () -> newShape(tokens, smoothings.get(0), highest, sizes),
            threads,
            progress);
    int orders = highest - lowest + 1;
    Entry[] entries = new Entry[smoothings.size() * orders];
    Meter meter = new Meter(progress, "Comparing", entries.length);
    Workers.forEach(
        threads,
        entries.length,
        () -> new Scratch(output, Math.max(1, threads / entries.length)),
        (scratch, turn) -> {
          // The slowest go first, so that the threads finish together.
          int order = highest - turn / smoothings.size();
          int which = turn % smoothings.size();
          long bits = sizes.stream().mapToLong(byOrder -> byOrder[order - 1].bits()).sum();
          entries[which * orders + order - lowest] =
              measure(counts, smoothings.get(which), order, bits, scratch);
          meter.add(1);
        });
    return List.of(entries);
  }

  private static EveryOrder.Shape newShape(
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
  private Entry measure(
      EveryOrder all, Smoothing smoothing, int order, long contextBits, Scratch scratch) {
    try (Model model = model(all, smoothing, order, scratch)) {
      Evaluation evaluation =
          Evaluator.create()
              .countsKeystrokes(false)
              .seed(seed)
              .threads(scratch.threads())
              .evaluate(
                  HeldOut.text(split.heldOut().lines()), Predictor.of(model).withAdaptation(false));
      return new Entry(smoothing, order, model.file().bytesWith(contextBits), evaluation, all);
    }
  }

  /** The candidate's model once more. It needs nothing of the counts once it is made. */
  Model model(Entry entry) {
    return model(entry.counts(), entry.smoothing(), entry.order(), new Scratch(output, threads));
  }

  /** The ranker's weights that suit a candidate. */
  Addendum fitRanker(Model model) {
    var weights = RankerTuning.fit(model, split.heldOut().lines(), Needs.FITTING_BYTES, threads);
    return new Addendum(List.copyOf(weights.values()), null);
  }

  private Model model(EveryOrder all, Smoothing smoothing, int order, Scratch scratch) {
    NgramCounts counts = all.counts(order, smoothing == Smoothing.KNESER_NEY);
    Trainer trainer =
        Trainer.create().order(order).smoothing(smoothing).text(text).threads(scratch.threads());
    return scratch.model(trainer, counts);
  }
}
