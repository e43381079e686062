package dev.foreword.internal.prune;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.Quantizer;
import dev.foreword.internal.token.Term;
import java.io.Serializable;
import java.util.List;

/** How much of a source has each grade, and from that about how large each cut would be. */
public final class ScoreHistogram implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final int GRADES = PruningScores.ALWAYS + 2;

  private final long[] terms = new long[GRADES];
  private final long[] textBytes = new long[GRADES];
  private final long[] contexts = new long[GRADES];
  private final long[] entries = new long[GRADES];
  private final long[] leaves = new long[GRADES];
  private final long[] leafWords = new long[GRADES];
  private final long[][] columns = {terms, textBytes, contexts, entries, leaves, leafWords};

  /** Adds a range of the tree's contexts. */
  void add(ContextTree tree, PruningScorer graded, int from, int to) {
    for (int entry = tree.firstEntry[from]; entry < tree.firstEntry[to]; entry++) {
      entries[graded.ofEntry[entry]]++;
    }
    for (int context = from; context < to; context++) {
      contexts[graded.ofContext[context]]++;
      for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
        leaves[graded.ofLeaf[leaf]]++;
        leafWords[graded.ofLeaf[leaf]] += tree.order - 1 - tree.depth[context];
      }
    }
  }

  /** Returns this survey, with that of other shards added. */
  public ScoreHistogram add(ScoreHistogram other) {
    for (int column = 0; column < columns.length; column++) {
      for (int grade = 0; grade < GRADES; grade++) {
        columns[column][grade] += other.columns[column][grade];
      }
    }
    return this;
  }

  /** Adds the vocabulary to a survey of all shards, and makes it totals from each grade up. */
  void finish(List<Term> vocabulary, PruningScores grades) {
    for (int id = 0; id < vocabulary.size(); id++) {
      Term term = vocabulary.get(id);
      int copies = term.key().equals(term.spelling()) ? 1 : 2;
      terms[grades.ofWord[id]]++;
      textBytes[grades.ofWord[id]] += (long) copies * term.keyBytes().length;
    }
    for (long[] sums : columns) {
      for (int grade = PruningScores.ALWAYS; grade >= 0; grade--) {
        sums[grade] += sums[grade + 1];
      }
    }
  }

  double bytes(int lowestGrade, Quantizer quantizer) {
    return Layout.estimateBytes(
        quantizer,
        terms[lowestGrade],
        textBytes[lowestGrade],
        contexts[lowestGrade],
        entries[lowestGrade],
        leaves[lowestGrade],
        leafWords[lowestGrade]);
  }

  /** The threshold whose estimate is this size, if what is tied took room in proportion. */
  PruningThreshold thresholdFor(double bytes, Quantizer quantizer) {
    int grade = lowestThatFits(bytes, quantizer, PruningScores.LOWEST);
    double without = bytes(grade, quantizer);
    return grade == PruningScores.LOWEST || without > bytes
        ? PruningThreshold.from(grade)
        : new PruningThreshold(
            grade - 1, (bytes - without) / (bytes(grade - 1, quantizer) - without));
  }

  /** The lowest grade from {@code from} up that is estimated to fit, or else the highest of all. */
  int lowestThatFits(double bytes, Quantizer quantizer, int from) {
    int grade = from;
    while (grade < PruningScores.ALWAYS && bytes(grade, quantizer) > bytes) {
      grade++;
    }
    return grade;
  }
}
