package dev.foreword.train.prune;

import dev.foreword.model.format.ContextSource.Facts;
import java.util.Arrays;

/**
 * Grades each entry and leaf of a tree by what it adds to prediction: how often its context will
 * occur, times its {@link Gain} over what the parent would give.
 */
final class Grader {
  /** What a context takes besides its entries, and what a leaf takes, counted in entries. */
  private static final float CONTEXT_COST = 2.3f;

  private static final float LEAF_COST = 1.5f;

  private static final float LEAF_WEIGHT = Grades.expected(1) / LEAF_COST;

  final Masses masses;

  /** No entry has a higher grade than the same word in the parent, nor than any of its words. */
  char[] ofEntry = {};

  char[] ofLeaf = {};

  /** The highest grade among a context's entries. */
  char[] ofContext = {};

  private final Grades grades;

  /** The entry's probability if no longer context were left to draw its mass away. */
  private float[] alone = {};

  private float[] gains = {};

  Grader(Facts facts, Grades grades) {
    this.grades = grades;
    this.masses = new Masses(facts);
  }

  /** What cannot reach {@code floor} may be given any grade below it, which saves most work. */
  void grade(ContextTree tree, int floor) {
    makeRoom(tree);
    masses.compute(tree);
    if (grades.minCount > 1) {
      addUpCounts(tree);
    }
    Arrays.fill(ofEntry, 0, tree.entries(), Grades.NEVER);
    Arrays.fill(ofLeaf, 0, tree.leaves(), Grades.NEVER);

    int root = tree.contexts - 1;
    for (int context = root; context >= 0; context--) {
      // On the way down, a context holds the lowest grade of its words.
      char ceiling = context == root ? Grades.ALWAYS : ofContext[tree.parent[context]];
      ofContext[context] = min(ceiling, grades.ofWord[tree.oldestWord[context]]);
      float most = Grades.expected((float) masses.occurrences[context]) * Gain.MAX;
      if (min(ofContext[context], Grades.of(most)) < floor) {
        ofContext[context] = Grades.NEVER;
      } else {
        gradeEntries(tree, context, context == root);
        float mostOfLeaf = LEAF_WEIGHT * Gain.MAX * masses.mostKeptByLeaf(tree, context);
        if (grades.minCount <= 1 && Grades.of(mostOfLeaf) >= floor) {
          gradeLeaves(tree, context);
        }
      }
    }
    for (int context = 0; context <= root; context++) {
      if (ofContext[context] != Grades.NEVER) {
        raiseParent(tree, context, context == root);
      }
    }
  }

  private void gradeEntries(ContextTree tree, int context, boolean isRoot) {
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
              ? Grades.positive(
                  (float)
                      ((masses.picked[entry] + masses.passed[context] * parents) * perOccurrence))
              : tree.probability[entry];
      excess += Grades.positive(alone[entry] - parents);
    }
    // About the back-off weight that the context will have once it is pruned.
    float backoff = grades.normalised ? Grades.positive(1 - excess) : tree.backoff[context];

    float weight = Grades.expected((float) masses.occurrences[context]);
    for (int entry = first; entry < end; entry++) {
      float fallback = backoff * inParent[parentFirst + tree.place[entry]];
      gains[entry - first] = weight * Gain.of(alone[entry], fallback, isWord(tree, entry));
    }
    char ceiling = min(ofContext[context], Grades.of(breakEven(end - first)));
    for (int entry = first; entry < end; entry++) {
      char own = min(Grades.of(gains[entry - first]), grades.ofWord[tree.word[entry]]);
      boolean tooRare = grades.minCount > 1 && tree.count[entry] < grades.minCount;
      ofEntry[entry] = tooRare ? Grades.NEVER : min(own, ceiling);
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

  private void gradeLeaves(ContextTree tree, int context) {
    char ceiling = ofContext[context];

    for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
      int entry = tree.firstEntry[context] + tree.leafPlace(leaf);
      float passed = masses.leafPassed(tree, context, leaf);
      float probability = 1 - passed + passed * alone[entry];
      float gain = Gain.of(probability, alone[entry], isWord(tree, entry));
      char grade = min(ceiling, Grades.of(LEAF_WEIGHT * gain));
      grade = min(grade, grades.ofWord[tree.word[entry]]);
      for (int steps = 1; steps < tree.leafWidth; steps++) {
        grade = min(grade, grades.ofWord[tree.leafWord(leaf, steps)]);
      }
      ofLeaf[leaf] = grade;
      ofEntry[entry] = max(ofEntry[entry], grade);
    }
  }

  private boolean isWord(ContextTree tree, int entry) {
    return tree.word[entry] >= grades.firstWord;
  }

  /** The file lists a follower only where the parent does. */
  private void raiseParent(ContextTree tree, int context, boolean isRoot) {
    int parentFirst = isRoot ? 0 : tree.firstEntry[tree.parent[context]];
    char best = Grades.NEVER;
    for (int entry = tree.firstEntry[context]; entry < tree.firstEntry[context + 1]; entry++) {
      best = max(best, ofEntry[entry]);
      if (!isRoot) {
        int parentEntry = parentFirst + tree.place[entry];
        ofEntry[parentEntry] = max(ofEntry[parentEntry], ofEntry[entry]);
      }
    }
    ofContext[context] = best;
  }

  /** Turns Kneser-Ney's continuation counts back into the number of times each entry was seen. */
  private static void addUpCounts(ContextTree tree) {
    int[] inLonger = new int[tree.entries()];
    for (int context = 0; context < tree.contexts; context++) {
      int first = tree.firstEntry[context];
      for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
        inLonger[first + tree.leafPlace(leaf)]++;
      }
      for (int entry = first; entry < tree.firstEntry[context + 1]; entry++) {
        tree.count[entry] = Math.max(tree.count[entry], inLonger[entry]);
        if (context < tree.contexts - 1) {
          inLonger[tree.firstEntry[tree.parent[context]] + tree.place[entry]] += tree.count[entry];
        }
      }
    }
  }

  private void makeRoom(ContextTree tree) {
    if (ofEntry.length < tree.entries()) {
      ofEntry = new char[tree.word.length];
      alone = new float[tree.word.length];
      gains = new float[Math.min(tree.word.length, grades.ofWord.length)];
    }
    if (ofLeaf.length < tree.leaves()) {
      ofLeaf = new char[ContextTree.grown(tree.leaves())];
    }
    if (ofContext.length < tree.contexts) {
      ofContext = new char[tree.depth.length];
    }
  }

  private static char min(char a, char b) {
    return (char) Math.min(a, b);
  }

  private static char max(char a, char b) {
    return (char) Math.max(a, b);
  }
}
