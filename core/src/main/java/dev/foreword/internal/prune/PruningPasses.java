package dev.foreword.internal.prune;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.write.ContextSource;
import dev.foreword.model.ModelInfo;

/** The walks over all of a model's shards that pruning needs, on threads or on a cluster. */
public interface PruningPasses {
  /** A cut that was written, and the mass that it left to the unigrams. */
  record Written(ModelInfo model, ResidualCounts remainder) {}

  ScoreHistogram scoreHistogram(PruningScores grades);

  /** Writes every context. Each write replaces the one before. */
  ModelInfo writeWhole(Layout layout);

  /**
   * Writes the contexts that a cut keeps.
   *
   * @param facts those of the cut
   * @param isTrial whether another write is sure to follow
   */
  Written write(PruningPlan cut, ContextSource.Metadata facts, boolean isTrial);
}
