package dev.foreword.train.prune;

import dev.foreword.model.format.Layout;
import dev.foreword.model.format.Quantizer;
import dev.foreword.text.token.Term;
import java.util.List;

/** How much of a source has each grade, and from that about how large each cut would be. */
final class Survey {
  private static final int GRADES = Grades.ALWAYS + 2;

  private final long[] terms = new long[GRADES];
  private final long[] textBytes = new long[GRADES];
  private final long[] contexts = new long[GRADES];
  private final long[] entries = new long[GRADES];
  private final long[] leaves = new long[GRADES];
  private final long[] leafWords = new long[GRADES];
  private final List<long[]> columns =
      List.of(terms, textBytes, contexts, entries, leaves, leafWords);

  void add(ContextTree tree, Grader graded, int order) {
    for (int entry = 0; entry < tree.entries(); entry++) {
      entries[graded.ofEntry[entry]]++;
    }
    for (int context = 0; context < tree.contexts; context++) {
      contexts[graded.ofContext[context]]++;
      for (int leaf = tree.firstLeaf[context]; leaf < tree.firstLeaf[context + 1]; leaf++) {
        leaves[graded.ofLeaf[leaf]]++;
        leafWords[graded.ofLeaf[leaf]] += order - 1 - tree.depth[context];
      }
    }
  }

  /** Joins the threads' surveys and the vocabulary into totals from each grade up. */
  static Survey total(List<Survey> parts, List<Term> vocabulary, Grades grades) {
    Survey all = new Survey();
    for (int id = 0; id < vocabulary.size(); id++) {
      Term term = vocabulary.get(id);
      int copies = term.key().equals(term.spelling()) ? 1 : 2;
      all.terms[grades.ofWord[id]]++;
      all.textBytes[grades.ofWord[id]] += (long) copies * term.keyBytes().length;
    }
    for (int column = 0; column < all.columns.size(); column++) {
      long[] sums = all.columns.get(column);
      for (int grade = Grades.ALWAYS; grade >= 0; grade--) {
        sums[grade] += sums[grade + 1];
        for (Survey part : parts) {
          sums[grade] += part.columns.get(column)[grade];
        }
      }
    }
    return all;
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

  /** The lowest grade from {@code from} up that is estimated to fit, or else the highest of all. */
  int lowestThatFits(double bytes, Quantizer quantizer, int from) {
    int grade = from;
    while (grade < Grades.ALWAYS && bytes(grade, quantizer) > bytes) {
      grade++;
    }
    return grade;
  }
}
