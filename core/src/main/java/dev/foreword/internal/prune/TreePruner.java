package dev.foreword.internal.prune;

import dev.foreword.internal.model.Quantizer;
import dev.foreword.internal.write.ContextSink;
import dev.foreword.internal.write.Followers;

/**
 * Keeps a graded tree's entries from one grade up, estimates them again, and passes them on.
 * Back-off weights come from the probabilities as the file will round them, so a context adds up to
 * 1 however few bits those get.
 */
final class TreePruner {
  /** Rounding must leave a context at least this share of the mass meant for other words. */
  private static final double MIN_REST = 0.5;

  /** Negative masses can only take an estimate this far below the one it replaces. */
  static final double MIN_SHARE = 1.0 / 1024;

  private final PruningPlan cut;
  private final ContextTree tree;
  private final PruningScorer graded;
  private final ResidualCounts remainder;
  private final boolean normalised;
  private final Followers followers = new Followers();

  /** The kept entries' new probabilities. Grading a slice still needs its parents' old ones. */
  private float[] estimates = {};

  TreePruner(PruningPlan cut, ContextTree tree, PruningScorer graded, ResidualCounts remainder) {
    this.cut = cut;
    this.tree = tree;
    this.graded = graded;
    this.remainder = remainder;
    this.normalised = cut.scores().normalised;
  }

  /** Cuts the tree, which is whole. */
  void cut(ContextSink sink) {
    graded.grade(cut.threshold, (from, to) -> {});
    if (normalised) {
      if (estimates.length < tree.word.length) {
        estimates = new float[tree.word.length];
      }
      passOnToUnigrams();
      tree.downwards(
          (from, to) -> {
            if (tree.isSlice(from)) {
              graded.regrade(from, to);
            }
            withdrawAll(from, to, 0);
          });
      estimateAll(0, tree.resident);
    }
    tree.upwards(
        (from, to) -> {
          if (tree.isSlice(from)) {
            prepareSlice(from, to);
          }
          emitAll(from, to, sink);
        });
  }

  private void prepareSlice(int from, int to) {
    graded.regrade(from, to);
    if (normalised) {
      withdrawAll(from, to, from);
      estimateAll(from, to);
    }
  }

  /** Parents before {@code firstParent} are left as they are. */
  private void withdrawAll(int from, int to, int firstParent) {
    // Top down, so a context's masses still include those of the longer ones.
    for (int context = to - 1; context >= from; context--) {
      if (keeps(graded.ofContext[context])) {
        withdraw(context, tree.parent[context] >= firstParent);
      }
    }
  }

  private void estimateAll(int from, int to) {
    for (int context = to - 1; context >= from; context--) {
      if (keeps(graded.ofContext[context])) {
        estimate(context);
      }
    }
  }

  private void emitAll(int from, int to, ContextSink sink) {
    for (int context = from; context < to; context++) {
      if (keeps(graded.ofContext[context])) {
        emit(context, sink);
      }
    }
  }

  private boolean keeps(char grade) {
    return grade >= cut.threshold.grade();
  }

  private void passOnToUnigrams() {
    int root = tree.root();
    remainder.addPassed(graded.masses.passed[root]);
    for (int entry = tree.firstEntry[root]; entry < tree.firstEntry[root + 1]; entry++) {
      if (!keeps(graded.ofEntry[entry])) {
        remainder.addPicked(tree.word[entry], graded.masses.picked[entry]);
      }
    }
  }

  /** Takes the mass of a context's kept entries from its parent, and of its kept leaves from it. */
  private void withdraw(int context, boolean fromParent) {
    double[] picked = graded.masses.picked;
    int first = tree.firstEntry[context];
    if (fromParent) {
      int parentFirst = tree.firstEntry[tree.parent[context]];
      for (int entry = first; entry < tree.firstEntry[context + 1]; entry++) {
        picked[parentFirst + tree.place[entry]] -= keeps(graded.ofEntry[entry]) ? picked[entry] : 0;
      }
    }
    for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
      if (keeps(graded.ofLeaf[leaf])) {
        picked[first + tree.leafPlace(leaf)] -= 1 - graded.masses.leafPassed(tree, context, leaf);
      }
    }
  }

  private void estimate(int context) {
    double[] picked = graded.masses.picked;
    int first = tree.firstEntry[context];
    int end = tree.firstEntry[context + 1];
    boolean isRoot = context == tree.root();
    float[] inParent = isRoot ? cut.unigrams : estimates;
    int parentFirst = isRoot ? 0 : tree.firstEntry[tree.parent[context]];
    double passed = graded.masses.passed[context];
    double all = passed;
    for (int entry = first; entry < end; entry++) {
      all += picked[entry];
    }
    Quantizer quantizer = cut.layout().quantizer();
    double rest = 1;
    double roundedRest = 1;
    double parentsRest = 1;
    for (int entry = first; entry < end; entry++) {
      if (keeps(graded.ofEntry[entry])) {
        float parents = inParent[parentFirst + tree.place[entry]];
        double estimate =
            all > 0 ? (picked[entry] + passed * parents) / all : tree.probability[entry];
        estimates[entry] = (float) Math.max(estimate, MIN_SHARE * tree.probability[entry]);
        rest -= estimates[entry];
        roundedRest -= quantizer.round(estimates[entry]);
        parentsRest -= parents;
      }
    }
    float squeeze = rest > 0 ? 1 : (float) (0.999 / (1 - rest));
    boolean roundsDown = rest <= 0 || roundedRest < MIN_REST * rest;
    rest = 1;
    for (int entry = first; entry < end; entry++) {
      if (keeps(graded.ofEntry[entry])) {
        float exact = squeeze * estimates[entry];
        estimates[entry] = roundsDown ? quantizer.roundDown(exact) : quantizer.round(exact);
        rest -= estimates[entry];
      }
    }
    tree.backoff[context] = (float) (Math.max(rest, 1e-9) / Math.max(parentsRest, 1e-6));
  }

  private void emit(int context, ContextSink sink) {
    int first = tree.firstEntry[context];
    int end = tree.firstEntry[context + 1];
    float[] probabilities = normalised ? estimates : tree.probability;
    followers.resize(end - first);
    int size = 0;
    for (int entry = first; entry < end; entry++) {
      // From here on, an entry's place is the one among the kept entries of its own context.
      tree.place[entry] = size;
      if (keeps(graded.ofEntry[entry])) {
        followers.words[size] = cut.newId[tree.word[entry]];
        followers.probabilities[size++] = probabilities[entry];
      }
    }
    followers.size = size;
    followers.backoff = tree.backoff[context];
    followers.total = (float) graded.masses.occurrences[context];
    int depth = tree.depth[context];
    for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
      if (keeps(graded.ofLeaf[leaf])) {
        int place = tree.place[first + tree.leafPlace(leaf)];
        sink.leaf(depth + 1, cut.newId[tree.leafWord(leaf, 1)], place);
        for (int length = depth + 2; length < tree.order; length++) {
          sink.olderWord(depth + 1, length, cut.newId[tree.leafWord(leaf, length - depth)]);
        }
      }
    }
    sink.context(depth, cut.newId[tree.oldestWord[context]], followers);
  }
}
