package dev.foreword.internal.prune;

import dev.foreword.internal.token.Term;
import java.util.Arrays;

/**
 * The expected count of each n-gram and of each back-off event in the training text.
 *
 * <p>An interpolated model generates a word either from a context's discounted probabilities or by
 * backing off to the parent context. Summed over the context's occurrences, that gives each n-gram
 * an expected count. Pruning an n-gram adds its count to the lower-order n-gram, which keeps the
 * lower orders accurate once the higher ones are gone, as in revised Kneser pruning (Siivola,
 * Hirsimäki and Virpioja, 2007).
 */
final class ExpectedCounts {
  /** For each context, how often it occurs. */
  double[] occurrences = {};

  /** For each context, the expected number of back-offs to its parent. */
  double[] backoffCounts = {};

  /**
   * For each entry, its expected count with those of the longer n-grams that end in it. It is
   * negative where a back-off model lists a word below its backed-off probability.
   */
  double[] ngramCounts = {};

  /** For each context, the sum of its children's back-off counts. */
  private double[] fromChildren = {};

  private final float[] unigrams;

  /** By a leaf's depth and number of words: the probability of backing off through all of it. */
  private final float[][] leafBackoff;

  ExpectedCounts(PruningScores scores) {
    unigrams = scores.unigrams;
    leafBackoff = new float[scores.order + 1][scores.order + 1];
    for (int depth = 2; depth < scores.order; depth++) {
      double share = 1;
      for (int length = depth; length < scores.order; length++) {
        share *= scores.leafInterpolationWeights[length];
        leafBackoff[depth][length - depth + 1] = (float) share;
      }
    }
  }

  void makeRoom(ContextTree tree) {
    if (occurrences.length < tree.depth.length) {
      occurrences = new double[tree.depth.length];
      backoffCounts = new double[tree.depth.length];
      fromChildren = new double[tree.depth.length];
    }
    if (ngramCounts.length < tree.word.length) {
      ngramCounts = new double[tree.word.length];
    }
  }

  void clear(ContextTree tree, int from, int to) {
    Arrays.fill(occurrences, from, to, 0);
    Arrays.fill(fromChildren, from, to, 0);
    Arrays.fill(ngramCounts, tree.firstEntry[from], tree.firstEntry[to], 0);
  }

  /** The largest expected count that a leaf of this context can have. */
  float maxLeafCount(ContextTree tree, int context) {
    int leafDepth = tree.depth[context] + 1;
    return 1 - leafBackoff[leafDepth][leafBackoff.length - 1 - leafDepth];
  }

  float leafBackoff(ContextTree tree, int context, int leaf) {
    int words = 1;
    while (tree.leafWord(leaf, words + 1) != Term.GAP) {
      words++;
    }
    return leafBackoff[tree.depth[context] + 1][words];
  }

  /** Computes a context's counts after its children's, and adds them to its parent's if asked. */
  void accumulate(ContextTree tree, int context, boolean addsToParent) {
    int first = tree.firstEntry[context];
    double uses = fromChildren[context];
    for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
      float share = leafBackoff(tree, context, leaf);
      ngramCounts[first + tree.leafFollower(leaf)] += 1 - share;
      uses += share;
    }
    double inLonger =
        occurrences[context] + (tree.firstLeaf[context + 1] - tree.firstLeaf[context]);
    double asLongest = Math.max(0, tree.total[context] - inLonger);
    occurrences[context] = inLonger + asLongest;
    uses += asLongest;

    float backoff = tree.backoff[context];
    backoffCounts[context] = uses * backoff;
    boolean isRoot = context == tree.root();
    float[] inParent = isRoot ? unigrams : tree.probability;
    int parentFirst = isRoot ? 0 : tree.firstEntry[tree.parent[context]];
    for (int entry = first; entry < tree.firstEntry[context + 1]; entry++) {
      int parentEntry = parentFirst + tree.parentIndex[entry];
      float discounted = tree.probability[entry] - backoff * inParent[parentEntry];
      ngramCounts[entry] += uses * discounted;
      if (addsToParent) {
        ngramCounts[parentEntry] += ngramCounts[entry];
      }
    }
    if (addsToParent) {
      occurrences[tree.parent[context]] += occurrences[context];
      fromChildren[tree.parent[context]] += backoffCounts[context];
    }
  }
}
