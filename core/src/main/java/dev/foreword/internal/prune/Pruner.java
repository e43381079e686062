package dev.foreword.internal.prune;

import dev.foreword.ForewordException;
import dev.foreword.internal.model.Quantizer;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.write.ContextSource;
import dev.foreword.internal.write.ContextSource.Metadata;
import dev.foreword.internal.write.ModelEncoder;
import dev.foreword.internal.write.ModelStream;
import dev.foreword.model.ModelInfo;
import java.util.List;

/**
 * Writes the best part of a source that fits a size.
 *
 * <p>One pass surveys the grades. A trial cut then gives the true size near the right grade, and
 * the mass that falls to the unigrams. The last cut uses both, and is repeated if it is too large
 * or too small.
 */
public final class Pruner {
  /** For no limit on size. */
  public static final long ANY_SIZE = Long.MAX_VALUE;

  /** The share of the size that a cut aims at, so that it seldom has to be repeated. */
  private static final double AIM = 0.998;

  /** A cut that takes this share of the size is kept. */
  private static final double FULL = 0.97;

  private static final int MAX_BISECTIONS = 16;

  /** How much the survey's error may change, for each share of the size that a cut moves by. */
  private static final double DRIFT = 0.1;

  /** How far the survey may overstate the size of a whole model. */
  private static final double SURVEY_ERROR = 1.25;

  private static final long SMALL_BYTES = 50_000_000;
  private static final Quantizer COARSE = new Quantizer(5, 3, -32);
  private static final Quantizer MEDIUM = new Quantizer(5, 5, -32);

  private final Metadata facts;
  private final PruningScores grades;
  private final PruningPasses passes;
  private float[] unigramWeights;

  /**
   * Prepares to prune.
   *
   * @param frequencies how often each term occurs
   * @param minCount words and n-grams seen less often go at any size; above 1 it needs counts
   */
  public Pruner(Metadata facts, float[] frequencies, int minCount, PruningPasses passes) {
    this.facts = facts;
    this.grades = new PruningScores(facts, frequencies, minCount);
    this.passes = passes;
    this.unigramWeights = facts.unigrams();
  }

  /** The same on the encoder's threads, each with all the contexts of one word in memory. */
  public Pruner(ContextSource source, float[] frequencies, int minCount, ModelEncoder encoder) {
    this(
        source.facts(),
        frequencies,
        minCount,
        new ThreadedPasses(source, encoder, Long.MAX_VALUE, Workspace.unbounded()));
  }

  /**
   * Writes the model.
   *
   * @throws ForewordException if no model is that small, or no word is frequent enough
   */
  public ModelInfo write(long maxBytes) {
    refuseUnlessPossible(maxBytes);
    if (maxBytes == ANY_SIZE) {
      return writeWhole();
    }
    ScoreHistogram survey = passes.scoreHistogram(grades);
    survey.finish(facts.terms(), grades);
    if (survey.bytes(PruningScores.LOWEST, exact()) < SURVEY_ERROR * maxBytes) {
      ModelInfo whole = writeWhole();
      if (whole.bytes() <= maxBytes) {
        return whole;
      }
    }
    Quantizer quantizer = quantizerFor(maxBytes, survey);
    int grade = survey.lowestThatFits((double) maxBytes, quantizer, PruningScores.LOWEST);
    ModelInfo written = cut(PruningThreshold.from(grade), quantizer, false, /* isTrial= */ true);
    int from = PruningScores.LOWEST;
    do {
      double error = written.bytes() / survey.bytes(grade, quantizer);
      double distance = Math.min(1, Math.abs(1 - (double) written.bytes() / (double) maxBytes));
      grade = survey.lowestThatFits((AIM - DRIFT * distance) * maxBytes / error, quantizer, from);
      written = cut(PruningThreshold.from(grade), quantizer, false, /* isTrial= */ false);
      from = grade + 1;
    } while (written.bytes() > maxBytes);
    boolean isFull = written.bytes() >= FULL * maxBytes || grade == PruningScores.LOWEST;
    return isFull ? written : fill(maxBytes, grade, survey, quantizer);
  }

  /**
   * Bisects for the threshold that fills the size, from a grade that fits. It is needed where much
   * is tied, as words seen once each are.
   */
  private ModelInfo fill(long maxBytes, int grade, ScoreHistogram survey, Quantizer quantizer) {
    PruningThreshold best = PruningThreshold.from(grade);
    double low = survey.bytes(grade, quantizer);
    // A little past all that there is, so that the search can end by keeping all.
    double high = SURVEY_ERROR * survey.bytes(PruningScores.LOWEST, quantizer);
    long bytes = 0;
    for (int step = 0; step < MAX_BISECTIONS && bytes < FULL * maxBytes; step++) {
      double estimate = Math.sqrt(low * high);
      PruningThreshold threshold = survey.thresholdFor(estimate, quantizer);
      long tried = cut(threshold, quantizer, false, /* isTrial= */ true).bytes();
      if (tried > maxBytes) {
        high = estimate;
      } else {
        low = estimate;
        best = threshold;
        bytes = threshold.equals(PruningThreshold.KEEP_ALL) ? maxBytes : tried;
      }
    }
    return cut(best, quantizer, false, /* isTrial= */ false);
  }

  private void refuseUnlessPossible(long maxBytes) {
    PruningPlan smallest = newCut(PruningThreshold.from(PruningScores.ALWAYS), COARSE, false);
    Metadata least = smallest.facts(facts);
    if (least.terms().stream().noneMatch(Term::isWord)) {
      throw new ForewordException(
          "No word occurs " + grades.minCount + " times or more; lower the minimum count.");
    }
    long bytes = new ModelStream(least, smallest.layout(), List.of()).info().bytes();
    if (bytes > maxBytes) {
      throw new ForewordException(
          "No model fits in %s bytes; the smallest possible takes %s.".formatted(maxBytes, bytes));
    }
  }

  private ModelInfo writeWhole() {
    if (grades.minCount <= 1) {
      return passes.writeWhole(facts.unprunedLayout());
    }
    if (grades.normalised) {
      cut(PruningThreshold.KEEP_ALL, exact(), true, /* isTrial= */ true);
    }
    return cut(PruningThreshold.KEEP_ALL, exact(), true, /* isTrial= */ false);
  }

  private Quantizer exact() {
    return facts.unprunedLayout().quantizer();
  }

  /** In a small model, a bit saved on each entry buys more than its precision does. */
  private Quantizer quantizerFor(long maxBytes, ScoreHistogram survey) {
    if (SmoothingRules.of(facts.smoothing()).backsOffStrictly()) {
      return Quantizer.STANDARD;
    }
    boolean allFits = survey.bytes(PruningScores.LOWEST, MEDIUM) < maxBytes;
    return allFits || maxBytes > SMALL_BYTES ? MEDIUM : COARSE;
  }

  private ModelInfo cut(
      PruningThreshold threshold, Quantizer quantizer, boolean keepsTotals, boolean isTrial) {
    PruningPlan cut = newCut(threshold, quantizer, keepsTotals);
    PruningPasses.Written written = passes.write(cut, cut.facts(facts), isTrial);
    unigramWeights = written.remainder().weights(facts.unigrams());
    return written.model();
  }

  private PruningPlan newCut(PruningThreshold threshold, Quantizer quantizer, boolean keepsTotals) {
    return new PruningPlan(facts, grades, threshold, unigramWeights, quantizer, keepsTotals);
  }
}
