package dev.foreword.internal.model;

import dev.foreword.model.Smoothing;
import java.util.List;

/**
 * How the kinds of smoothing differ outside their estimators. All that is special about {@code
 * mle}, the textbook baseline, is stated here.
 *
 * @param marksSentences whether sentence boundaries and punctuation are context
 * @param allowsReranking whether the typed text, a net or a typo may change the n-grams' order
 * @param backsOffStrictly whether a longer context always outranks a shorter one, so that back-off
 *     weights only order the contexts and are no part of a score
 * @param fixedBackoff the back-off weight of every context, where scores are relative frequencies
 */
public record SmoothingRules(
    boolean marksSentences, boolean allowsReranking, boolean backsOffStrictly, float fixedBackoff) {

  /** The kinds that training offers, the most accurate first. */
  public static final List<Smoothing> TRAINABLE =
      List.of(Smoothing.KNESER_NEY, Smoothing.STUPID_BACKOFF, Smoothing.MLE);

  /** The weight is the one that Brants et al. (2007) chose for stupid back-off. */
  private static final SmoothingRules USUAL = new SmoothingRules(true, true, false, 0.4f);

  /** The weight is below any relative frequency. */
  private static final SmoothingRules BASELINE = new SmoothingRules(false, false, true, 0x1p-40f);

  public static SmoothingRules of(Smoothing smoothing) {
    return smoothing == Smoothing.MLE ? BASELINE : USUAL;
  }

  /** A stored score, from a context of this length, as it is shown. */
  public double shownScore(double stored, ContextMatch match, int contextLength) {
    return backsOffStrictly ? stored / match.backoffTo(contextLength) : stored;
  }
}
