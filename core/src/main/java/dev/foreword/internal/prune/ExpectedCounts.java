package dev.foreword.internal.prune;

import dev.foreword.internal.token.Term;
import java.util.Arrays;

/**
 * Where a tree's predictions come from. Each time a context occurs, the longest match either picks
 * one of its own followers or passes the choice to its parent. Adding that up over the text gives
 * each entry a mass, which moves to the parent's entry if it is pruned. That is what keeps short
 * contexts right once long ones are gone (Siivola, Hirsimäki and Virpioja, 2007).
 */
final class ExpectedCounts {
  /** For each context, how often it occurs. */
  double[] occurrences = {};

  /** For each context, how many of those choices go on to its parent. */
  double[] passed = {};

  /**
   * For each entry, how often it, or the same word in a longer context, is picked. It is negative
   * where a back-off model lists a word to hold it down.
   */
  double[] picked = {};

  private double[] reaching = {};
  private final float[] unigrams;

  /** By a leaf's depth and number of words: the share of its one choice that it passes on. */
  private final float[][] leafPassed;

  ExpectedCounts(PruningScores grades) {
    unigrams = grades.unigrams;
    leafPassed = new float[grades.order + 1][grades.order + 1];
    for (int depth = 2; depth < grades.order; depth++) {
      double share = 1;
      for (int length = depth; length < grades.order; length++) {
        share *= grades.inheritedByLeaf[length];
        leafPassed[depth][length - depth + 1] = (float) share;
      }
    }
  }

  void makeRoom(ContextTree tree) {
    if (occurrences.length < tree.depth.length) {
      occurrences = new double[tree.depth.length];
      passed = new double[tree.depth.length];
      reaching = new double[tree.depth.length];
    }
    if (picked.length < tree.word.length) {
      picked = new double[tree.word.length];
    }
  }

  void clear(ContextTree tree, int from, int to) {
    Arrays.fill(occurrences, from, to, 0);
    Arrays.fill(reaching, from, to, 0);
    Arrays.fill(picked, tree.firstEntry[from], tree.firstEntry[to], 0);
  }

  /** The largest share of its one choice that a leaf of this context keeps for its follower. */
  float mostKeptByLeaf(ContextTree tree, int context) {
    int leafDepth = tree.depth[context] + 1;
    return 1 - leafPassed[leafDepth][leafPassed.length - 1 - leafDepth];
  }

  float leafPassed(ContextTree tree, int context, int leaf) {
    int words = 1;
    while (tree.leafWord(leaf, words + 1) != Term.GAP) {
      words++;
    }
    return leafPassed[tree.depth[context] + 1][words];
  }

  /** Finishes a context whose children are finished, and perhaps adds it to its parent. */
  void addUp(ContextTree tree, int context, boolean addsToParent) {
    int first = tree.firstEntry[context];
    double choices = reaching[context];
    for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
      float share = leafPassed(tree, context, leaf);
      picked[first + tree.leafPlace(leaf)] += 1 - share;
      choices += share;
    }
    double inLonger =
        occurrences[context] + (tree.firstLeaf[context + 1] - tree.firstLeaf[context]);
    double asLongest = Math.max(0, tree.total[context] - inLonger);
    occurrences[context] = inLonger + asLongest;
    choices += asLongest;

    float backoff = tree.backoff[context];
    passed[context] = choices * backoff;
    boolean isRoot = context == tree.root();
    float[] inParent = isRoot ? unigrams : tree.probability;
    int parentFirst = isRoot ? 0 : tree.firstEntry[tree.parent[context]];
    for (int entry = first; entry < tree.firstEntry[context + 1]; entry++) {
      int parentEntry = parentFirst + tree.place[entry];
      float own = tree.probability[entry] - backoff * inParent[parentEntry];
      picked[entry] += choices * own;
      if (addsToParent) {
        picked[parentEntry] += picked[entry];
      }
    }
    if (addsToParent) {
      occurrences[tree.parent[context]] += occurrences[context];
      reaching[tree.parent[context]] += passed[context];
    }
  }
}
