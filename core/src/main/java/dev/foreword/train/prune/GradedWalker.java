package dev.foreword.train.prune;

import dev.foreword.model.format.ContextSource;
import java.util.function.BiConsumer;

/** Walks a source's shards for one thread, and grades each word's tree. Every pass reuses it. */
final class GradedWalker {
  private final ContextSource.Walker walker;
  private final Grader grader;
  private final ContextTree tree;
  private int floor;
  private BiConsumer<ContextTree, Grader> visitor = (graded, grades) -> {};

  GradedWalker(ContextSource source, Grades grades) {
    walker = source.newWalker();
    grader = new Grader(source.facts(), grades);
    tree = new ContextTree(source.facts().order(), grades.minCount > 1, this::visit);
  }

  /** Grades from {@code lowestGrade} up are exact. */
  void walk(int shard, int lowestGrade, BiConsumer<ContextTree, Grader> eachTree) {
    floor = lowestGrade;
    visitor = eachTree;
    walker.walk(shard, tree);
  }

  private void visit(ContextTree whole) {
    grader.grade(whole, floor);
    visitor.accept(whole, grader);
  }
}
