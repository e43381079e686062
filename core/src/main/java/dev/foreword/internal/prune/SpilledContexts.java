package dev.foreword.internal.prune;

import dev.foreword.internal.spill.PageReader;
import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;

/** One slice of a {@link ContextTree}: the contexts after the resident ones, spilled to pages. */
final class SpilledContexts {
  /** The resident context that comes next. The slice's parents are it and its ancestors. */
  final int nextResident;

  final int contexts;
  final int entries;
  final int leaves;
  private final Pages pages;

  SpilledContexts(ContextTree tree, Workspace workspace) {
    int from = tree.resident;
    int to = tree.contexts;
    nextResident = from;
    contexts = to - from;
    entries = tree.entries() - tree.firstEntry[from];
    leaves = tree.leaves() - tree.firstLeaf[from];
    PageWriter out = new PageWriter(workspace);
    forEachColumn(tree, out::write, out::write);
    out.write(tree.firstEntry, from + 1, to + 1);
    out.write(tree.firstLeaf, from + 1, to + 1);
    pages = out.finish();
  }

  /** Puts the contexts after the resident ones, of which there are now more. */
  void loadInto(ContextTree tree) {
    int from = tree.resident;
    int to = from + contexts;
    PageReader in = new PageReader(pages);
    forEachColumn(tree, in::read, in::read);
    in.read(tree.firstEntry, from + 1, to + 1);
    in.read(tree.firstLeaf, from + 1, to + 1);
    int entryShift = tree.firstEntry[from] + entries - tree.firstEntry[to];
    int leafShift = tree.firstLeaf[from] + leaves - tree.firstLeaf[to];
    for (int context = from + 1; context <= to; context++) {
      tree.firstEntry[context] += entryShift;
      tree.firstLeaf[context] += leafShift;
    }
    tree.contexts = to;
  }

  void free() {
    pages.close();
  }

  private interface Column<A> {
    void move(A values, int from, int end);
  }

  private void forEachColumn(ContextTree tree, Column<int[]> ints, Column<float[]> floats) {
    int context = tree.resident;
    ints.move(tree.depth, context, context + contexts);
    ints.move(tree.oldestWord, context, context + contexts);
    floats.move(tree.backoff, context, context + contexts);
    floats.move(tree.total, context, context + contexts);
    int entry = tree.firstEntry[context];
    ints.move(tree.word, entry, entry + entries);
    ints.move(tree.parentIndex, entry, entry + entries);
    floats.move(tree.probability, entry, entry + entries);
    if (tree.keepsCounts) {
      ints.move(tree.count, entry, entry + entries);
    }
    int leaf = tree.firstLeaf[context];
    ints.move(tree.leafFields, leaf * tree.leafWidth, (leaf + leaves) * tree.leafWidth);
  }
}
