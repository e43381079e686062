package dev.foreword.internal.prune;

import java.util.Arrays;

/**
 * Gives each n-gram of a tree its pruning score: how often its context is expected in new text,
 * times its {@link PredictionGain} over backing off.
 */
final class PruningScorer {
  /** The storage cost of a context without its entries, and of a leaf, in entries. */
  private static final float CONTEXT_COST = 2.3f;

  private static final float LEAF_COST = 1.5f;

  private static final float LEAF_WEIGHT = PruningScores.expectedUses(1) / LEAF_COST;

  final ExpectedCounts expected;

  /** An n-gram scores no higher than its suffix or any of its words, so those are kept with it. */
  char[] entryScores = {};

  char[] leafScores = {};

  /** The highest score among a context's entries. */
  char[] contextScores = {};

  private final ContextTree tree;
  private final PruningScores scores;

  /** What cannot reach this may get any score below it, which saves most of the work. */
  private PruningThreshold threshold = PruningThreshold.KEEP_ALL;

  /** The lowest score of a context's words, or NEVER if the context cannot reach the threshold. */
  private char[] maxScores = {};

  /** Whether all of a context's words win ties. */
  private boolean[] winsTies = {};

  /** How often an entry's word follows the longer contexts. */
  private int[] inLonger = {};

  /** The entry's probability if all longer contexts were pruned. */
  private float[] standaloneProbability = {};

  private float[] gains = {};

  PruningScorer(ContextTree tree, PruningScores scores) {
    this.tree = tree;
    this.scores = scores;
    this.expected = new ExpectedCounts(scores);
  }

  /** Scores the tree, exactly from the threshold up, and reports each range once it is done. */
  void score(PruningThreshold threshold, ContextTree.Pass onScored) {
    this.threshold = threshold;
    makeRoom();
    clear(0, tree.resident);
    tree.bottomUp(
        (from, to) -> {
          if (tree.isSlice(from)) {
            clear(from, to);
          }
          accumulateCounts(from, to, 0);
        });
    scoreTopDown(0, tree.resident);
    tree.bottomUp(
        (from, to) -> {
          if (tree.isSlice(from)) {
            rescore(from, to);
          } else {
            propagateToParents(from, to);
          }
          onScored.over(from, to);
        });
  }

  /** Scores a slice that has just been loaded. The resident contexts include its counts already. */
  void rescore(int from, int to) {
    clear(from, to);
    accumulateCounts(from, to, from);
    scoreTopDown(from, to);
    propagateToParents(from, to);
  }

  private void clear(int from, int to) {
    expected.clear(tree, from, to);
    if (scores.minCount > 1) {
      Arrays.fill(inLonger, tree.firstEntry[from], tree.firstEntry[to], 0);
    }
  }

  /** Parents before {@code firstParent} are left as they are. */
  private void accumulateCounts(int from, int to, int firstParent) {
    for (int context = from; context < to; context++) {
      boolean addsToParent = tree.parent[context] >= firstParent;
      expected.accumulate(tree, context, addsToParent);
      if (scores.minCount > 1) {
        accumulateRawCounts(context, addsToParent);
      }
    }
  }

  private void scoreTopDown(int from, int to) {
    Arrays.fill(entryScores, tree.firstEntry[from], tree.firstEntry[to], PruningScores.NEVER);
    Arrays.fill(leafScores, tree.firstLeaf[from], tree.firstLeaf[to], PruningScores.NEVER);
    int root = tree.root();
    int minScore = threshold.score();
    for (int context = to - 1; context >= from; context--) {
      char maxScore = context == root ? PruningScores.ALWAYS : maxScores[tree.parent[context]];
      maxScores[context] = min(maxScore, scores.wordScores[tree.oldestWord[context]]);
      winsTies[context] =
          (context == root || winsTies[tree.parent[context]])
              && threshold.winsTies(tree.oldestWord[context]);
      float maxGain =
          PruningScores.expectedUses((float) expected.occurrences[context]) * PredictionGain.MAX;
      if (min(maxScores[context], PruningScores.quantize(maxGain)) < minScore) {
        maxScores[context] = PruningScores.NEVER;
      } else {
        scoreEntries(context, context == root);
        float maxLeafGain = LEAF_WEIGHT * PredictionGain.MAX * expected.maxLeafCount(tree, context);
        if (scores.minCount <= 1 && PruningScores.quantize(maxLeafGain) >= minScore) {
          scoreLeaves(context);
        }
      }
    }
  }

  private void propagateToParents(int from, int to) {
    for (int context = from; context < to; context++) {
      contextScores[context] =
          maxScores[context] == PruningScores.NEVER
              ? PruningScores.NEVER
              : propagateToParent(context, context == tree.root());
    }
  }

  private void scoreEntries(int context, boolean isRoot) {
    int first = tree.firstEntry[context];
    int end = tree.firstEntry[context + 1];
    float[] inParent = isRoot ? scores.relativeFrequencies : standaloneProbability;
    int parentFirst = isRoot ? 0 : tree.firstEntry[tree.parent[context]];
    double perOccurrence = 1 / Math.max(expected.occurrences[context], Float.MIN_NORMAL);
    float excess = 0;
    for (int entry = first; entry < end; entry++) {
      float parents = inParent[parentFirst + tree.parentIndex[entry]];
      standaloneProbability[entry] =
          scores.normalised
              ? PruningScores.positive(
                  (float)
                      ((expected.ngramCounts[entry] + expected.backoffCounts[context] * parents)
                          * perOccurrence))
              : tree.probability[entry];
      excess += PruningScores.positive(standaloneProbability[entry] - parents);
    }
    // About the back-off weight that the context will have once it is pruned.
    float backoff = scores.normalised ? PruningScores.positive(1 - excess) : tree.backoff[context];

    float weight = PruningScores.expectedUses((float) expected.occurrences[context]);
    for (int entry = first; entry < end; entry++) {
      float backedOff = backoff * inParent[parentFirst + tree.parentIndex[entry]];
      gains[entry - first] =
          weight * PredictionGain.of(standaloneProbability[entry], backedOff, isWord(entry));
    }
    char maxScore = min(maxScores[context], PruningScores.quantize(breakEvenScore(end - first)));
    for (int entry = first; entry < end; entry++) {
      char own =
          min(PruningScores.quantize(gains[entry - first]), scores.wordScores[tree.word[entry]]);
      boolean tooRare = scores.minCount > 1 && tree.count[entry] < scores.minCount;
      boolean wins = winsTies[context] && threshold.winsTies(tree.word[entry]);
      entryScores[entry] =
          tooRare ? PruningScores.NEVER : threshold.breakTie(min(own, maxScore), wins);
    }
  }

  /**
   * The highest gain per entry of storage that the context's best entries reach, its own cost
   * included.
   */
  private float breakEvenScore(int size) {
    float rate = 0;
    for (int i = 0; i < size; i++) {
      rate = gains[i] > rate ? gains[i] : rate;
    }
    rate /= 1 + CONTEXT_COST;
    for (int round = 0; round < 2 && size > 1; round++) {
      float sum = 0;
      float cost = CONTEXT_COST;
      for (int i = 0; i < size; i++) {
        sum += gains[i] > rate ? gains[i] : 0;
        cost += gains[i] > rate ? 1 : 0;
      }
      rate = sum / cost;
    }
    return rate;
  }

  private void scoreLeaves(int context) {
    char maxScore = maxScores[context];
    for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
      int entry = tree.firstEntry[context] + tree.leafFollower(leaf);
      float leafBackoff = expected.leafBackoff(tree, context, leaf);
      float probability = 1 - leafBackoff + leafBackoff * standaloneProbability[entry];
      float gain = PredictionGain.of(probability, standaloneProbability[entry], isWord(entry));
      char score = min(maxScore, PruningScores.quantize(LEAF_WEIGHT * gain));
      score = min(score, scores.wordScores[tree.word[entry]]);
      boolean wins = winsTies[context] && threshold.winsTies(tree.word[entry]);
      for (int steps = 1; steps < tree.leafWidth; steps++) {
        int older = tree.leafWord(leaf, steps);
        score = min(score, scores.wordScores[older]);
        wins &= threshold.winsTies(older);
      }
      score = threshold.breakTie(score, wins);
      leafScores[leaf] = score;
      entryScores[entry] = max(entryScores[entry], score);
    }
  }

  private boolean isWord(int entry) {
    return tree.word[entry] >= scores.firstWord;
  }

  /**
   * Raises each suffix's score to its n-gram's, since the file lists a follower only where the
   * parent does. Returns the context's score.
   */
  private char propagateToParent(int context, boolean isRoot) {
    int parentFirst = isRoot ? 0 : tree.firstEntry[tree.parent[context]];
    char best = PruningScores.NEVER;
    for (int entry = tree.firstEntry[context]; entry < tree.firstEntry[context + 1]; entry++) {
      best = max(best, entryScores[entry]);
      if (!isRoot) {
        int parentEntry = parentFirst + tree.parentIndex[entry];
        entryScores[parentEntry] = max(entryScores[parentEntry], entryScores[entry]);
      }
    }
    return best;
  }

  /** Turns Kneser-Ney's continuation counts back into the number of times each entry was seen. */
  private void accumulateRawCounts(int context, boolean addsToParent) {
    int first = tree.firstEntry[context];
    for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
      addInLonger(first + tree.leafFollower(leaf), 1);
    }
    for (int entry = first; entry < tree.firstEntry[context + 1]; entry++) {
      tree.count[entry] = Math.max(tree.count[entry], inLonger[entry]);
      if (addsToParent) {
        addInLonger(
            tree.firstEntry[tree.parent[context]] + tree.parentIndex[entry], tree.count[entry]);
      }
    }
  }

  private void addInLonger(int entry, long count) {
    inLonger[entry] = (int) Math.min(inLonger[entry] + count, Integer.MAX_VALUE);
  }

  private void makeRoom() {
    expected.makeRoom(tree);
    if (entryScores.length < tree.word.length) {
      entryScores = new char[tree.word.length];
      standaloneProbability = new float[tree.word.length];
      inLonger = new int[tree.count.length];
      gains = new float[Math.min(tree.word.length, scores.wordScores.length)];
    }
    if (leafScores.length * tree.leafWidth < tree.leafFields.length) {
      leafScores = new char[tree.leafFields.length / tree.leafWidth];
    }
    if (contextScores.length < tree.depth.length) {
      contextScores = new char[tree.depth.length];
      maxScores = new char[tree.depth.length];
      winsTies = new boolean[tree.depth.length];
    }
  }

  private static char min(char a, char b) {
    return (char) Math.min(a, b);
  }

  private static char max(char a, char b) {
    return (char) Math.max(a, b);
  }
}
