package dev.foreword.internal.prune;

import dev.foreword.internal.model.Quantizer;
import dev.foreword.internal.write.ContextSink;
import dev.foreword.internal.write.Followers;

/**
 * Drops a tree's n-grams below the threshold, re-estimates the others, and writes them to a sink.
 * Back-off weights come from the quantized probabilities, so a context adds up to 1 however few
 * bits those get.
 */
final class TreePruner {
  /** Rounding must leave a context at least this share of the mass meant for other words. */
  private static final double MIN_LEFTOVER = 0.5;

  /** Negative expected counts can only take an estimate this far below the one it replaces. */
  static final double MIN_SHARE = 1.0 / 1024;

  private final PruningPlan plan;
  private final ContextTree tree;
  private final PruningScorer scorer;
  private final ResidualCounts residual;
  private final boolean normalised;
  private final Followers followers = new Followers();

  /** The kept entries' new probabilities. Scoring a slice still needs its parents' old ones. */
  private float[] estimates = {};

  TreePruner(PruningPlan plan, ContextTree tree, PruningScorer scorer, ResidualCounts residual) {
    this.plan = plan;
    this.tree = tree;
    this.scorer = scorer;
    this.residual = residual;
    this.normalised = plan.scores().normalised;
  }

  /** Prunes the tree, which must be complete. */
  void prune(ContextSink sink) {
    scorer.score(plan.threshold, (from, to) -> {});
    if (normalised) {
      if (estimates.length < tree.word.length) {
        estimates = new float[tree.word.length];
      }
      addResidualCounts();
      tree.topDown(
          (from, to) -> {
            if (tree.isSlice(from)) {
              scorer.rescore(from, to);
            }
            subtractAllKept(from, to, 0);
          });
      estimateAll(0, tree.resident);
    }
    tree.bottomUp(
        (from, to) -> {
          if (tree.isSlice(from)) {
            prepareSlice(from, to);
          }
          emitAll(from, to, sink);
        });
  }

  private void prepareSlice(int from, int to) {
    scorer.rescore(from, to);
    if (normalised) {
      subtractAllKept(from, to, from);
      estimateAll(from, to);
    }
  }

  /** Parents before {@code firstParent} are left as they are. */
  private void subtractAllKept(int from, int to, int firstParent) {
    // Top down, so that a context's counts still include those of the longer ones.
    for (int context = to - 1; context >= from; context--) {
      if (keeps(scorer.contextScores[context])) {
        subtractKept(context, tree.parent[context] >= firstParent);
      }
    }
  }

  private void estimateAll(int from, int to) {
    for (int context = to - 1; context >= from; context--) {
      if (keeps(scorer.contextScores[context])) {
        estimate(context);
      }
    }
  }

  private void emitAll(int from, int to, ContextSink sink) {
    for (int context = from; context < to; context++) {
      if (keeps(scorer.contextScores[context])) {
        emit(context, sink);
      }
    }
  }

  private boolean keeps(char score) {
    return score >= plan.threshold.score();
  }

  private void addResidualCounts() {
    int root = tree.root();
    residual.addBackoffCount(scorer.expected.backoffCounts[root]);
    for (int entry = tree.firstEntry[root]; entry < tree.firstEntry[root + 1]; entry++) {
      if (!keeps(scorer.entryScores[entry])) {
        residual.addBigramCount(tree.word[entry], scorer.expected.ngramCounts[entry]);
      }
    }
  }

  /**
   * Subtracts the counts of kept n-grams from their suffixes, leaving only those of pruned ones.
   */
  private void subtractKept(int context, boolean fromParent) {
    double[] ngramCounts = scorer.expected.ngramCounts;
    int first = tree.firstEntry[context];
    if (fromParent) {
      int parentFirst = tree.firstEntry[tree.parent[context]];
      for (int entry = first; entry < tree.firstEntry[context + 1]; entry++) {
        ngramCounts[parentFirst + tree.parentIndex[entry]] -=
            keeps(scorer.entryScores[entry]) ? ngramCounts[entry] : 0;
      }
    }
    for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
      if (keeps(scorer.leafScores[leaf])) {
        ngramCounts[first + tree.leafFollower(leaf)] -=
            1 - scorer.expected.leafBackoff(tree, context, leaf);
      }
    }
  }

  private void estimate(int context) {
    double[] ngramCounts = scorer.expected.ngramCounts;
    int first = tree.firstEntry[context];
    int end = tree.firstEntry[context + 1];
    boolean isRoot = context == tree.root();
    float[] inParent = isRoot ? plan.unigrams : estimates;
    int parentFirst = isRoot ? 0 : tree.firstEntry[tree.parent[context]];
    double backoffCount = scorer.expected.backoffCounts[context];
    double all = backoffCount;
    for (int entry = first; entry < end; entry++) {
      all += ngramCounts[entry];
    }
    Quantizer quantizer = plan.layout().quantizer();
    double leftover = 1;
    double roundedLeftover = 1;
    double parentLeftover = 1;
    for (int entry = first; entry < end; entry++) {
      if (keeps(scorer.entryScores[entry])) {
        float parents = inParent[parentFirst + tree.parentIndex[entry]];
        double estimate =
            all > 0 ? (ngramCounts[entry] + backoffCount * parents) / all : tree.probability[entry];
        estimates[entry] = (float) Math.max(estimate, MIN_SHARE * tree.probability[entry]);
        leftover -= estimates[entry];
        roundedLeftover -= quantizer.round(estimates[entry]);
        parentLeftover -= parents;
      }
    }
    float scale = leftover > 0 ? 1 : (float) (0.999 / (1 - leftover));
    boolean roundsDown = leftover <= 0 || roundedLeftover < MIN_LEFTOVER * leftover;
    leftover = 1;
    for (int entry = first; entry < end; entry++) {
      if (keeps(scorer.entryScores[entry])) {
        float exact = scale * estimates[entry];
        estimates[entry] = roundsDown ? quantizer.roundDown(exact) : quantizer.round(exact);
        leftover -= estimates[entry];
      }
    }
    tree.backoff[context] = (float) (Math.max(leftover, 1e-9) / Math.max(parentLeftover, 1e-6));
  }

  private void emit(int context, ContextSink sink) {
    int first = tree.firstEntry[context];
    int end = tree.firstEntry[context + 1];
    float[] probabilities = normalised ? estimates : tree.probability;
    followers.resize(end - first);
    int size = 0;
    for (int entry = first; entry < end; entry++) {
      // From here on, this is the entry's index among the kept entries of its own context.
      tree.parentIndex[entry] = size;
      if (keeps(scorer.entryScores[entry])) {
        followers.words[size] = plan.newId[tree.word[entry]];
        followers.probabilities[size++] = probabilities[entry];
      }
    }
    followers.size = size;
    followers.backoff = tree.backoff[context];
    followers.total = (float) scorer.expected.occurrences[context];
    int depth = tree.depth[context];
    for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
      if (keeps(scorer.leafScores[leaf])) {
        int index = tree.parentIndex[first + tree.leafFollower(leaf)];
        sink.leaf(depth + 1, plan.newId[tree.leafWord(leaf, 1)], index);
        for (int length = depth + 2; length < tree.order; length++) {
          sink.olderWord(depth + 1, length, plan.newId[tree.leafWord(leaf, length - depth)]);
        }
      }
    }
    sink.context(depth, plan.newId[tree.oldestWord[context]], followers);
  }
}
