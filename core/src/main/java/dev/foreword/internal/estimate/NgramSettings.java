package dev.foreword.internal.estimate;

import dev.foreword.internal.count.NgramCounts;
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
import dev.foreword.train.Trainer;
import java.io.Serializable;
import java.util.function.Supplier;

/** The settings of a {@link Trainer} that decide a model's n-grams, for any scheduler. Internal. */
@SuppressWarnings("exports")
public record NgramSettings(
    int order, Smoothing smoothing, TextSettings text, long maxBytes, int minCount)
    implements TokenizedCorpus.MemoryRequirement, Serializable {
  /** A term's probability and the place of its contexts. */
  private static final int WRITING_BYTES = 12;

  /** Its frequency, grade, weights and new id, and the share of each that a trial leaves behind. */
  private static final int PRUNING_BYTES = 44;

  /** A follower and a child of the widest context, in the tables of a thread that writes it. */
  private static final int WRITING_THREAD_BYTES = 56;

  /** And in those of one that prunes it too. */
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
  public record Estimated(ModelEstimator estimates, ContextSource.Metadata facts) {}

  public Estimated estimate(NgramCounts counts) {
    ModelEstimator estimates = new ModelEstimator(counts, order, smoothing);
    return new Estimated(estimates, estimates.facts(counts, smoothing, text));
  }

  /** Prunes and encodes, in as many passes over the shards as that takes. */
  public ModelInfo write(ContextSource.Metadata facts, long[] frequencies, PruningPasses passes) {
    if (!prunes()) {
      return passes.writeWhole(facts.unprunedLayout());
    }
    float[] rounded = new float[frequencies.length];
    for (int id = 0; id < rounded.length; id++) {
      rounded[id] = (float) frequencies[id];
    }
    return new Pruner(facts, rounded, minCount, passes).write(maxBytes);
  }
}
