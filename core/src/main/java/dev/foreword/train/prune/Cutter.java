package dev.foreword.train.prune;

import dev.foreword.model.format.ContextSink;
import dev.foreword.model.format.Followers;
import dev.foreword.model.format.Quantizer;

/**
 * Keeps a graded tree's entries from one grade up, estimates them again, and passes them on. It
 * works in the tree's own arrays. Back-off weights come from the probabilities as the file will
 * round them, so a context adds up to 1 however few bits those get.
 */
final class Cutter {
  /** Masses are added as whole numbers, so that the order of the shards cannot matter. */
  private static final double MASS_UNITS = 1 << 20;

  /** Rounding must leave a context at least this share of the mass meant for other words. */
  private static final double MIN_REST = 0.5;

  /** Negative masses can only take an estimate this far below the one it replaces. */
  static final double MIN_SHARE = 1.0 / 1024;

  /** By old id, the mass of the bigrams that were pruned. */
  final long[] pickedFromUnigrams;

  long passedToUnigrams;

  private final Cut cut;
  private final boolean normalised;
  private final Followers followers = new Followers();

  Cutter(Cut cut, boolean normalised) {
    this.cut = cut;
    this.normalised = normalised;
    pickedFromUnigrams = new long[cut.unigrams.length];
  }

  void cut(ContextTree tree, Grader graded, ContextSink sink) {
    int root = tree.contexts - 1;
    if (normalised) {
      passOnToUnigrams(tree, graded);
      for (int context = root; context >= 0; context--) {
        // Top down, so a context's masses still include those of the longer ones.
        if (keeps(graded.ofContext[context])) {
          withdraw(tree, graded, context);
        }
      }
      for (int context = root; context >= 0; context--) {
        if (keeps(graded.ofContext[context])) {
          estimate(tree, graded, context);
        }
      }
    }
    for (int context = 0; context <= root; context++) {
      if (keeps(graded.ofContext[context])) {
        emit(tree, graded, context, sink);
      }
    }
  }

  private boolean keeps(char grade) {
    return grade >= cut.lowestGrade;
  }

  private void passOnToUnigrams(ContextTree tree, Grader graded) {
    int root = tree.contexts - 1;
    passedToUnigrams += (long) (graded.masses.passed[root] * MASS_UNITS);
    for (int entry = tree.firstEntry[root]; entry < tree.entries(); entry++) {
      if (!keeps(graded.ofEntry[entry])) {
        pickedFromUnigrams[tree.word[entry]] += (long) (graded.masses.picked[entry] * MASS_UNITS);
      }
    }
  }

  /** Takes the mass of a context's kept entries from its parent, and of its kept leaves from it. */
  private void withdraw(ContextTree tree, Grader graded, int context) {
    double[] picked = graded.masses.picked;
    int first = tree.firstEntry[context];
    if (context < tree.contexts - 1) {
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

  private void estimate(ContextTree tree, Grader graded, int context) {
    double[] picked = graded.masses.picked;
    int first = tree.firstEntry[context];
    int end = tree.firstEntry[context + 1];
    boolean isRoot = context == tree.contexts - 1;
    float[] inParent = isRoot ? cut.unigrams : tree.probability;
    int parentFirst = isRoot ? 0 : tree.firstEntry[tree.parent[context]];
    double passed = graded.masses.passed[context];
    double all = passed;
    for (int entry = first; entry < end; entry++) {
      all += picked[entry];
    }
    Quantizer quantizer = cut.layout.quantizer();
    double rest = 1;
    double roundedRest = 1;
    double parentsRest = 1;
    for (int entry = first; entry < end; entry++) {
      if (keeps(graded.ofEntry[entry])) {
        float parents = inParent[parentFirst + tree.place[entry]];
        double estimate =
            all > 0 ? (picked[entry] + passed * parents) / all : tree.probability[entry];
        tree.probability[entry] = (float) Math.max(estimate, MIN_SHARE * tree.probability[entry]);
        rest -= tree.probability[entry];
        roundedRest -= quantizer.round(tree.probability[entry]);
        parentsRest -= parents;
      }
    }
    float squeeze = rest > 0 ? 1 : (float) (0.999 / (1 - rest));
    boolean roundsDown = rest <= 0 || roundedRest < MIN_REST * rest;
    rest = 1;
    for (int entry = first; entry < end; entry++) {
      if (keeps(graded.ofEntry[entry])) {
        float exact = squeeze * tree.probability[entry];
        tree.probability[entry] = roundsDown ? quantizer.roundDown(exact) : quantizer.round(exact);
        rest -= tree.probability[entry];
      }
    }
    tree.backoff[context] = (float) (Math.max(rest, 1e-9) / Math.max(parentsRest, 1e-6));
  }

  private void emit(ContextTree tree, Grader graded, int context, ContextSink sink) {
    int first = tree.firstEntry[context];
    int end = tree.firstEntry[context + 1];
    followers.resize(end - first);
    int size = 0;
    for (int entry = first; entry < end; entry++) {
      // From here on, an entry's place is the one among the kept entries of its own context.
      tree.place[entry] = size;
      if (keeps(graded.ofEntry[entry])) {
        followers.words[size] = cut.newId[tree.word[entry]];
        followers.probabilities[size++] = tree.probability[entry];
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
        for (int length = depth + 2; length < cut.layout.order(); length++) {
          sink.olderWord(depth + 1, length, cut.newId[tree.leafWord(leaf, length - depth)]);
        }
      }
    }
    sink.context(depth, cut.newId[tree.oldestWord[context]], followers);
  }
}
