package dev.foreword.neural.internal.validation;

import dev.foreword.evaluate.Estimate;
import dev.foreword.evaluate.Evaluation;
import dev.foreword.evaluate.Evaluator;
import dev.foreword.internal.gridsearch.RankerTuning;
import dev.foreword.internal.holdout.HeldOutLines;
import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.model.ExtensionSections;
import dev.foreword.internal.model.ModelAccess;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.model.Model;
import dev.foreword.predict.Predictor;
import dev.foreword.text.Corpus;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a model does on held-out lines: its ranker is fitted on one half and evaluated on the other.
 *
 * @param sections the net, if any, with the weights that were fitted
 */
public record ValidationResult(ExtensionSections sections, Evaluation evaluation) {
  private static final long FITTING_BYTES = 150_000_000;

  /** The half that also chooses among the checkpoints. */
  public static List<String> forFitting(List<String> heldOut) {
    return heldOut.subList(0, heldOut.size() / 2);
  }

  /** The n-grams have not seen the lines. */
  public static ValidationResult on(
      ModelFile ngrams, @Nullable Net net, List<String> heldOut, int threads) {
    Model unfitted = ModelAccess.wrap(ngrams.with(new ExtensionSections(Map.of(), net)));
    Map<String, Float> weights =
        RankerTuning.fit(unfitted, forFitting(heldOut), FITTING_BYTES, threads);
    ExtensionSections fitted = new ExtensionSections(weights, net);
    Corpus others = HeldOutLines.text(heldOut.subList(heldOut.size() / 2, heldOut.size()));
    return new ValidationResult(
        fitted,
        Evaluator.create()
            .countsKeystrokes(false)
            .threads(threads)
            .evaluate(others, Predictor.of(ModelAccess.wrap(ngrams.with(fitted)))));
  }

  /** In points of top-3 accuracy. */
  public Estimate gainOver(ValidationResult baseline) {
    return evaluation.top3Minus(baseline.evaluation);
  }
}
