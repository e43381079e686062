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
 * Prunes a model to a size or a minimum count, and writes it.
 *
 * <p>One pass builds a histogram of the pruning scores, from which a threshold is estimated. A
 * trial pass at that threshold measures the true size, and the counts that fall to the unigrams.
 * The final pass uses both, and is repeated if the file is too large or too small.
 */
public final class Pruner {
  /** For no limit on size. */
  public static final long ANY_SIZE = Long.MAX_VALUE;

  /** The share of the size that a pass aims at, so that it seldom has to be repeated. */
  private static final double TARGET_FILL = 0.998;

  /** A file that takes this share of the size is accepted. */
  private static final double MIN_FILL = 0.97;

  private static final int MAX_BISECTIONS = 16;

  /** How much the size estimate's error may change, per relative change in the size. */
  private static final double ERROR_DRIFT = 0.1;

  /** How far the histogram may overstate the size of an unpruned model. */
  private static final double MAX_OVERESTIMATE = 1.25;

  private static final long SMALL_BYTES = 50_000_000;
  private static final Quantizer COARSE = new Quantizer(5, 3, -32);
  private static final Quantizer MEDIUM = new Quantizer(5, 5, -32);

  private final Metadata metadata;
  private final PruningScores scores;
  private final PruningPasses passes;
  private float[] unigramWeights;

  /**
   * Prepares to prune.
   *
   * @param frequencies how often each term occurs
   * @param minCount words and n-grams seen less often go at any size; above 1 it needs counts
   */
  public Pruner(Metadata metadata, float[] frequencies, int minCount, PruningPasses passes) {
    this.metadata = metadata;
    this.scores = new PruningScores(metadata, frequencies, minCount);
    this.passes = passes;
    this.unigramWeights = metadata.unigrams();
  }

  /** The same on the encoder's threads, each with all the contexts of one word in memory. */
  public Pruner(ContextSource source, float[] frequencies, int minCount, ModelEncoder encoder) {
    this(
        source.metadata(),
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
    requireFeasible(maxBytes);
    if (maxBytes == ANY_SIZE) {
      return writeWhole();
    }
    ScoreHistogram histogram = passes.scoreHistogram(scores);
    histogram.finish(metadata.terms(), scores);
    if (histogram.bytes(PruningScores.LOWEST, exact()) < MAX_OVERESTIMATE * maxBytes) {
      ModelInfo whole = writeWhole();
      if (whole.bytes() <= maxBytes) {
        return whole;
      }
    }
    Quantizer quantizer = quantizerFor(maxBytes, histogram);
    int score = histogram.lowestThatFits((double) maxBytes, quantizer, PruningScores.LOWEST);
    ModelInfo written = prune(PruningThreshold.from(score), quantizer, false, /* isTrial= */ true);
    int from = PruningScores.LOWEST;
    do {
      double error = written.bytes() / histogram.bytes(score, quantizer);
      double distance = Math.min(1, Math.abs(1 - (double) written.bytes() / (double) maxBytes));
      score =
          histogram.lowestThatFits(
              (TARGET_FILL - ERROR_DRIFT * distance) * maxBytes / error, quantizer, from);
      written = prune(PruningThreshold.from(score), quantizer, false, /* isTrial= */ false);
      from = score + 1;
    } while (written.bytes() > maxBytes);
    boolean isFull = written.bytes() >= MIN_FILL * maxBytes || score == PruningScores.LOWEST;
    return isFull ? written : bisectToFill(maxBytes, score, histogram, quantizer);
  }

  /**
   * Bisects for the threshold that fills the size, from a score that fits. It is needed where many
   * scores are tied, as those of words seen once are.
   */
  private ModelInfo bisectToFill(
      long maxBytes, int score, ScoreHistogram histogram, Quantizer quantizer) {
    PruningThreshold best = PruningThreshold.from(score);
    double low = histogram.bytes(score, quantizer);
    // A little past all that there is, so that the search can end by keeping all.
    double high = MAX_OVERESTIMATE * histogram.bytes(PruningScores.LOWEST, quantizer);
    long bytes = 0;
    for (int step = 0; step < MAX_BISECTIONS && bytes < MIN_FILL * maxBytes; step++) {
      double estimate = Math.sqrt(low * high);
      PruningThreshold threshold = histogram.thresholdFor(estimate, quantizer);
      long tried = prune(threshold, quantizer, false, /* isTrial= */ true).bytes();
      if (tried > maxBytes) {
        high = estimate;
      } else {
        low = estimate;
        best = threshold;
        bytes = threshold.equals(PruningThreshold.KEEP_ALL) ? maxBytes : tried;
      }
    }
    return prune(best, quantizer, false, /* isTrial= */ false);
  }

  private void requireFeasible(long maxBytes) {
    PruningPlan smallest = newPlan(PruningThreshold.from(PruningScores.ALWAYS), COARSE, false);
    Metadata least = smallest.metadata(metadata);
    if (least.terms().stream().noneMatch(Term::isWord)) {
      throw new ForewordException(
          "No word occurs " + scores.minCount + " times or more; lower the minimum count.");
    }
    long bytes = new ModelStream(least, smallest.layout(), List.of()).info().bytes();
    if (bytes > maxBytes) {
      throw new ForewordException(
          "No model fits in %s bytes; the smallest possible takes %s.".formatted(maxBytes, bytes));
    }
  }

  private ModelInfo writeWhole() {
    if (scores.minCount <= 1) {
      return passes.writeWhole(metadata.unprunedLayout());
    }
    if (scores.normalised) {
      prune(PruningThreshold.KEEP_ALL, exact(), true, /* isTrial= */ true);
    }
    return prune(PruningThreshold.KEEP_ALL, exact(), true, /* isTrial= */ false);
  }

  private Quantizer exact() {
    return metadata.unprunedLayout().quantizer();
  }

  /** In a small model, more n-grams are worth more than precise probabilities. */
  private Quantizer quantizerFor(long maxBytes, ScoreHistogram histogram) {
    if (SmoothingRules.of(metadata.smoothing()).backsOffStrictly()) {
      return Quantizer.STANDARD;
    }
    boolean allFits = histogram.bytes(PruningScores.LOWEST, MEDIUM) < maxBytes;
    return allFits || maxBytes > SMALL_BYTES ? MEDIUM : COARSE;
  }

  private ModelInfo prune(
      PruningThreshold threshold, Quantizer quantizer, boolean keepsTotals, boolean isTrial) {
    PruningPlan plan = newPlan(threshold, quantizer, keepsTotals);
    PruningPasses.Written written = passes.write(plan, plan.metadata(metadata), isTrial);
    unigramWeights = written.residual().weights(metadata.unigrams());
    return written.model();
  }

  private PruningPlan newPlan(
      PruningThreshold threshold, Quantizer quantizer, boolean keepsTotals) {
    return new PruningPlan(metadata, scores, threshold, unigramWeights, quantizer, keepsTotals);
  }
}
