package dev.foreword.internal.prune;

import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.write.ContextSource;

/** Walks a source's shards for one thread, and scores each word's tree. Every pass can reuse it. */
public final class PruningWalker {
  private final ContextSource.Walker walker;
  private final ContextTree tree;
  private final PruningScorer scorer;
  private Runnable onTree = () -> {};

  /** A tree that needs more than {@code treeBytes} is spilled to the workspace. */
  public PruningWalker(
      ContextSource.Walker walker, PruningScores scores, long treeBytes, Workspace workspace) {
    this.walker = walker;
    tree =
        new ContextTree(
            scores.order, scores.minCount > 1, treeBytes, workspace, () -> onTree.run());
    scorer = new PruningScorer(tree, scores);
  }

  /** Adds the shard's scores to the histogram. */
  public void addScores(int shard, ScoreHistogram histogram) {
    onTree =
        () ->
            scorer.score(
                PruningThreshold.KEEP_ALL, (from, to) -> histogram.add(tree, scorer, from, to));
    walker.walk(shard, tree);
  }

  /** A walker of what the plan keeps, which adds the pruned counts to {@code residual}. */
  public ContextSource.Walker pruning(PruningPlan plan, ResidualCounts residual) {
    TreePruner pruner = new TreePruner(plan, tree, scorer, residual);
    return (shard, sink) -> {
      onTree = () -> pruner.prune(sink);
      walker.walk(shard, tree);
    };
  }
}
