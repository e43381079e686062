package dev.foreword.internal.prune;

import java.util.Arrays;

/**
 * Grades each entry and leaf of a tree by what it adds to prediction: how often its context will
 * occur, times its {@link PredictionGain} over what the parent would give.
 */
final class PruningScorer {
  /** What a context takes besides its entries, and what a leaf takes, counted in entries. */
  private static final float CONTEXT_COST = 2.3f;

  private static final float LEAF_COST = 1.5f;

  private static final float LEAF_WEIGHT = PruningScores.expected(1) / LEAF_COST;

  final ExpectedCounts masses;

  /** No entry has a higher grade than the same word in the parent, nor than any of its words. */
  char[] ofEntry = {};

  char[] ofLeaf = {};

  /** The highest grade among a context's entries. */
  char[] ofContext = {};

  private final ContextTree tree;
  private final PruningScores grades;

  /** What cannot reach this may be given any grade below it, which saves most work. */
  private PruningThreshold threshold = PruningThreshold.KEEP_ALL;

  /** The lowest grade of a context's words, or never if it cannot reach the floor. */
  private char[] ceilings = {};

  /** Whether all of a context's words win ties. */
  private boolean[] winsTies = {};

  /** How often an entry's word follows the longer contexts. */
  private int[] inLonger = {};

  /** The entry's probability if no longer context were left to draw its mass away. */
  private float[] alone = {};

  private float[] gains = {};

  PruningScorer(ContextTree tree, PruningScores grades) {
    this.tree = tree;
    this.grades = grades;
    this.masses = new ExpectedCounts(grades);
  }

  /** Grades the tree, exactly from the threshold up, and shows each range once it is done. */
  void grade(PruningThreshold threshold, ContextTree.Pass whenGraded) {
    this.threshold = threshold;
    makeRoom();
    clear(0, tree.resident);
    tree.upwards(
        (from, to) -> {
          if (tree.isSlice(from)) {
            clear(from, to);
          }
          weigh(from, to, 0);
        });
    gradeDownwards(0, tree.resident);
    tree.upwards(
        (from, to) -> {
          if (tree.isSlice(from)) {
            regrade(from, to);
          } else {
            raiseParents(from, to);
          }
          whenGraded.over(from, to);
        });
  }

  /** Grades a slice that has just been loaded. The resident contexts have its masses already. */
  void regrade(int from, int to) {
    clear(from, to);
    weigh(from, to, from);
    gradeDownwards(from, to);
    raiseParents(from, to);
  }

  private void clear(int from, int to) {
    masses.clear(tree, from, to);
    if (grades.minCount > 1) {
      Arrays.fill(inLonger, tree.firstEntry[from], tree.firstEntry[to], 0);
    }
  }

  /** Parents before {@code firstParent} are left as they are. */
  private void weigh(int from, int to, int firstParent) {
    for (int context = from; context < to; context++) {
      boolean addsToParent = tree.parent[context] >= firstParent;
      masses.addUp(tree, context, addsToParent);
      if (grades.minCount > 1) {
        addUpCounts(context, addsToParent);
      }
    }
  }

  private void gradeDownwards(int from, int to) {
    Arrays.fill(ofEntry, tree.firstEntry[from], tree.firstEntry[to], PruningScores.NEVER);
    Arrays.fill(ofLeaf, tree.firstLeaf[from], tree.firstLeaf[to], PruningScores.NEVER);
    int root = tree.root();
    int floor = threshold.grade();
    for (int context = to - 1; context >= from; context--) {
      char ceiling = context == root ? PruningScores.ALWAYS : ceilings[tree.parent[context]];
      ceilings[context] = min(ceiling, grades.ofWord[tree.oldestWord[context]]);
      winsTies[context] =
          (context == root || winsTies[tree.parent[context]])
              && threshold.winsTies(tree.oldestWord[context]);
      float most = PruningScores.expected((float) masses.occurrences[context]) * PredictionGain.MAX;
      if (min(ceilings[context], PruningScores.of(most)) < floor) {
        ceilings[context] = PruningScores.NEVER;
      } else {
        gradeEntries(context, context == root);
        float mostOfLeaf = LEAF_WEIGHT * PredictionGain.MAX * masses.mostKeptByLeaf(tree, context);
        if (grades.minCount <= 1 && PruningScores.of(mostOfLeaf) >= floor) {
          gradeLeaves(context);
        }
      }
    }
  }

  private void raiseParents(int from, int to) {
    for (int context = from; context < to; context++) {
      ofContext[context] =
          ceilings[context] == PruningScores.NEVER
              ? PruningScores.NEVER
              : raiseParent(context, context == tree.root());
    }
  }

  private void gradeEntries(int context, boolean isRoot) {
    int first = tree.firstEntry[context];
    int end = tree.firstEntry[context + 1];
    float[] inParent = isRoot ? grades.shares : alone;
    int parentFirst = isRoot ? 0 : tree.firstEntry[tree.parent[context]];
    double perOccurrence = 1 / Math.max(masses.occurrences[context], Float.MIN_NORMAL);
    float excess = 0;
    for (int entry = first; entry < end; entry++) {
      float parents = inParent[parentFirst + tree.place[entry]];
      alone[entry] =
          grades.normalised
              ? PruningScores.positive(
                  (float)
                      ((masses.picked[entry] + masses.passed[context] * parents) * perOccurrence))
              : tree.probability[entry];
      excess += PruningScores.positive(alone[entry] - parents);
    }
    // About the back-off weight that the context will have once it is pruned.
    float backoff = grades.normalised ? PruningScores.positive(1 - excess) : tree.backoff[context];

    float weight = PruningScores.expected((float) masses.occurrences[context]);
    for (int entry = first; entry < end; entry++) {
      float fallback = backoff * inParent[parentFirst + tree.place[entry]];
      gains[entry - first] = weight * PredictionGain.of(alone[entry], fallback, isWord(entry));
    }
    char ceiling = min(ceilings[context], PruningScores.of(breakEven(end - first)));
    for (int entry = first; entry < end; entry++) {
      char own = min(PruningScores.of(gains[entry - first]), grades.ofWord[tree.word[entry]]);
      boolean tooRare = grades.minCount > 1 && tree.count[entry] < grades.minCount;
      boolean wins = winsTies[context] && threshold.winsTies(tree.word[entry]);
      ofEntry[entry] = tooRare ? PruningScores.NEVER : threshold.breakTie(min(own, ceiling), wins);
    }
  }

  /** The highest price for an entry's room at which the best entries pay for their context too. */
  private float breakEven(int size) {
    float price = 0;
    for (int i = 0; i < size; i++) {
      price = gains[i] > price ? gains[i] : price;
    }
    price /= 1 + CONTEXT_COST;
    for (int round = 0; round < 2 && size > 1; round++) {
      float sum = 0;
      float cost = CONTEXT_COST;
      for (int i = 0; i < size; i++) {
        sum += gains[i] > price ? gains[i] : 0;
        cost += gains[i] > price ? 1 : 0;
      }
      price = sum / cost;
    }
    return price;
  }

  private void gradeLeaves(int context) {
    char ceiling = ceilings[context];
    for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
      int entry = tree.firstEntry[context] + tree.leafPlace(leaf);
      float passed = masses.leafPassed(tree, context, leaf);
      float probability = 1 - passed + passed * alone[entry];
      float gain = PredictionGain.of(probability, alone[entry], isWord(entry));
      char grade = min(ceiling, PruningScores.of(LEAF_WEIGHT * gain));
      grade = min(grade, grades.ofWord[tree.word[entry]]);
      boolean wins = winsTies[context] && threshold.winsTies(tree.word[entry]);
      for (int steps = 1; steps < tree.leafWidth; steps++) {
        int older = tree.leafWord(leaf, steps);
        grade = min(grade, grades.ofWord[older]);
        wins &= threshold.winsTies(older);
      }
      grade = threshold.breakTie(grade, wins);
      ofLeaf[leaf] = grade;
      ofEntry[entry] = max(ofEntry[entry], grade);
    }
  }

  private boolean isWord(int entry) {
    return tree.word[entry] >= grades.firstWord;
  }

  /** The file lists a follower only where the parent does. Returns the context's grade. */
  private char raiseParent(int context, boolean isRoot) {
    int parentFirst = isRoot ? 0 : tree.firstEntry[tree.parent[context]];
    char best = PruningScores.NEVER;
    for (int entry = tree.firstEntry[context]; entry < tree.firstEntry[context + 1]; entry++) {
      best = max(best, ofEntry[entry]);
      if (!isRoot) {
        int parentEntry = parentFirst + tree.place[entry];
        ofEntry[parentEntry] = max(ofEntry[parentEntry], ofEntry[entry]);
      }
    }
    return best;
  }

  /** Turns Kneser-Ney's continuation counts back into the number of times each entry was seen. */
  private void addUpCounts(int context, boolean addsToParent) {
    int first = tree.firstEntry[context];
    for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
      addInLonger(first + tree.leafPlace(leaf), 1);
    }
    for (int entry = first; entry < tree.firstEntry[context + 1]; entry++) {
      tree.count[entry] = Math.max(tree.count[entry], inLonger[entry]);
      if (addsToParent) {
        addInLonger(tree.firstEntry[tree.parent[context]] + tree.place[entry], tree.count[entry]);
      }
    }
  }

  private void addInLonger(int entry, long count) {
    inLonger[entry] = (int) Math.min(inLonger[entry] + count, Integer.MAX_VALUE);
  }

  private void makeRoom() {
    masses.makeRoom(tree);
    if (ofEntry.length < tree.word.length) {
      ofEntry = new char[tree.word.length];
      alone = new float[tree.word.length];
      inLonger = new int[tree.count.length];
      gains = new float[Math.min(tree.word.length, grades.ofWord.length)];
    }
    if (ofLeaf.length * tree.leafWidth < tree.leafFields.length) {
      ofLeaf = new char[tree.leafFields.length / tree.leafWidth];
    }
    if (ofContext.length < tree.depth.length) {
      ofContext = new char[tree.depth.length];
      ceilings = new char[tree.depth.length];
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
