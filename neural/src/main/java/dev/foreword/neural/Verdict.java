package dev.foreword.neural;

import dev.foreword.evaluate.Estimate;
import dev.foreword.evaluate.Evaluation;
import dev.foreword.evaluate.Evaluator;
import dev.foreword.model.Model;
import dev.foreword.model.format.Addendum;
import dev.foreword.model.format.ModelFile;
import dev.foreword.net.Net;
import dev.foreword.predict.Predictor;
import dev.foreword.text.Corpus;
import dev.foreword.tune.HeldOut;
import dev.foreword.tune.RankerTuning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a model does on held-out lines: its ranker is fitted on one half and judged on the other.
 *
 * @param addendum the net, if any, with the weights that were fitted
 */
record Verdict(Addendum addendum, Evaluation evaluation) {
  private static final long FITTING_BYTES = 150_000_000;

  /** The half that also chooses among the checkpoints. */
  static List<String> forFitting(List<String> heldOut) {
    return heldOut.subList(0, heldOut.size() / 2);
  }

  /** The n-grams have not seen the lines. */
  static Verdict on(ModelFile ngrams, @Nullable Net net, List<String> heldOut, int threads) {
    Model unfitted = Model.of(ngrams.with(new Addendum(List.of(), net)));
    List<Float> weights =
        List.copyOf(
            RankerTuning.fit(unfitted, forFitting(heldOut), FITTING_BYTES, threads).values());
    Addendum fitted = new Addendum(weights, net);
    Corpus others = HeldOut.text(heldOut.subList(heldOut.size() / 2, heldOut.size()));
    return new Verdict(
        fitted,
        Evaluator.create()
            .countsKeystrokes(false)
            .threads(threads)
            .evaluate(others, Predictor.of(Model.of(ngrams.with(fitted)))));
  }

  /** In points of top-3 accuracy. */
  Estimate gainOver(Verdict rival) {
    return evaluation.top3Minus(rival.evaluation);
  }
}
