package dev.foreword.internal.prune;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.write.ContextSource;
import dev.foreword.model.ModelInfo;

/** The walks over all of a model's shards that pruning needs, on threads or on a cluster. */
public interface PruningPasses {
  /** A pruned model, and the counts that its pruned n-grams left to the unigrams. */
  record Written(ModelInfo model, ResidualCounts residual) {}

  ScoreHistogram scoreHistogram(PruningScores scores);

  /** Writes every context. Each write replaces the one before. */
  ModelInfo writeWhole(Layout layout);

  /**
   * Writes the contexts that a plan keeps.
   *
   * @param metadata that of the pruned model
   * @param isTrial whether another write is sure to follow
   */
  Written write(PruningPlan plan, ContextSource.Metadata metadata, boolean isTrial);
}
