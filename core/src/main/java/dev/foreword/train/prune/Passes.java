package dev.foreword.train.prune;

import dev.foreword.model.ModelInfo;
import dev.foreword.model.format.ContextSource;
import dev.foreword.model.format.Layout;

/** The walks over all of a model's shards that pruning needs, on threads or on a cluster. */
public interface Passes {
  /** A cut that was written, and the mass that it left to the unigrams. */
  record Written(ModelInfo model, Remainder remainder) {}

  Survey survey(Grades grades);

  /** Writes every context. Each write replaces the one before. */
  ModelInfo writeWhole(Layout layout);

  /**
   * Writes the contexts that a cut keeps.
   *
   * @param facts those of the cut
   * @param isTrial whether another write is sure to follow
   */
  Written write(Cut cut, ContextSource.Facts facts, boolean isTrial);
}
