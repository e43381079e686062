package dev.foreword.internal.train;

import dev.foreword.internal.count.NgramCounts;
import dev.foreword.internal.estimate.ModelEstimator;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.model.SmoothingRules;
import dev.foreword.internal.prune.Pruner;
import dev.foreword.internal.prune.PruningPasses;
import dev.foreword.internal.vocabulary.TermTable;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import dev.foreword.internal.write.ContextSource;
import dev.foreword.model.ModelInfo;
import dev.foreword.model.Smoothing;
import dev.foreword.text.TextSettings;
import java.io.Serializable;
import java.util.function.Supplier;

/** The settings that decide a model's n-grams, shared by training on threads and on Spark. */
public record NgramSettings(
    int order, Smoothing smoothing, TextSettings text, long maxBytes, int minCount)
    implements TokenizedCorpus.MemoryRequirement, Serializable {
  /** Memory for each term: its probability and the position of its contexts. */
  private static final int WRITING_BYTES = 12;

  /** More for each term when pruning: its frequency, score, weights, new id and residual count. */
  private static final int PRUNING_BYTES = 44;

  /** Memory in a writing thread for each follower and child of the widest context. */
  private static final int WRITING_THREAD_BYTES = 56;

  /** The same in a thread that also prunes. */
  private static final int PRUNING_THREAD_BYTES = 160;

  /** The textbook baseline sees words alone. */
  public NgramSettings {
    if (!SmoothingRules.of(smoothing).marksSentences()
        && text.tokens() == TextSettings.Tokens.ALL) {
      text = text.wordsOnly();
    }
  }

  public boolean marksSentences() {
    return SmoothingRules.of(smoothing).marksSentences();
  }

  public boolean hasContinuationCounts() {
    return smoothing == Smoothing.KNESER_NEY;
  }

  private boolean prunes() {
    return maxBytes != Pruner.ANY_SIZE || minCount > 1;
  }

  @Override
  public long bytes(long terms, long textBytesOfTerms, long tokens) {
    return terms * (WRITING_BYTES + (prunes() ? PRUNING_BYTES : 0));
  }

  @Override
  public long laterThreadBytes(long terms) {
    return threadBytes(terms, terms);
  }

  /** What each thread of {@link #write} takes for its tables. */
  public long threadBytes(NgramCounts counts) {
    return threadBytes(counts.terms().size(), counts.maxFanOut());
  }

  private long threadBytes(long terms, long widest) {
    return prunes()
        ? widest * PRUNING_THREAD_BYTES + terms * Long.BYTES
        : widest * WRITING_THREAD_BYTES;
  }

  /** Refuses a text with no words, which {@code where} names. */
  public static void requireWords(TermTable terms, Supplier<String> where) {
    if (!terms.hasWords()) {
      throw FileErrors.refusal(
          "There are no words in " + where.get() + ", so there is nothing to learn.");
    }
  }

  /** What follows from the totals of the counts: the discounts and the unigrams. */
  public record Estimated(ModelEstimator estimator, ContextSource.Metadata metadata) {}

  public Estimated estimate(NgramCounts counts) {
    ModelEstimator estimator = new ModelEstimator(counts, order, smoothing);
    return new Estimated(estimator, estimator.metadata(counts, smoothing, text));
  }

  /** Prunes and encodes, in as many passes over the shards as that takes. */
  public ModelInfo write(
      ContextSource.Metadata metadata, long[] frequencies, PruningPasses passes) {
    if (!prunes()) {
      return passes.writeWhole(metadata.unprunedLayout());
    }
    float[] rounded = new float[frequencies.length];
    for (int id = 0; id < rounded.length; id++) {
      rounded[id] = (float) frequencies[id];
    }
    return new Pruner(metadata, rounded, minCount, passes).write(maxBytes);
  }
}
