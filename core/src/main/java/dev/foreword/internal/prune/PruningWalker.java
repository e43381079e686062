package dev.foreword.internal.prune;

import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.write.ContextSource;

/** Walks a source's shards for one thread, and grades each word's tree. Every pass can reuse it. */
public final class PruningWalker {
  private final ContextSource.Walker walker;
  private final ContextTree tree;
  private final PruningScorer grader;
  private Runnable eachTree = () -> {};

  /** Of a tree that needs more than {@code treeBytes}, most goes to the workspace's pages. */
  public PruningWalker(
      ContextSource.Walker walker, PruningScores grades, long treeBytes, Workspace workspace) {
    this.walker = walker;
    tree =
        new ContextTree(
            grades.order, grades.minCount > 1, treeBytes, workspace, () -> eachTree.run());
    grader = new PruningScorer(tree, grades);
  }

  /** Adds the shard's grades to the survey. */
  public void addScores(int shard, ScoreHistogram survey) {
    eachTree =
        () ->
            grader.grade(
                PruningThreshold.KEEP_ALL, (from, to) -> survey.add(tree, grader, from, to));
    walker.walk(shard, tree);
  }

  /** A walker of what the cut keeps, which adds the rest to the remainder. */
  public ContextSource.Walker pruning(PruningPlan cut, ResidualCounts remainder) {
    TreePruner cutter = new TreePruner(cut, tree, grader, remainder);
    return (shard, sink) -> {
      eachTree = () -> cutter.cut(sink);
      walker.walk(shard, tree);
    };
  }
}
