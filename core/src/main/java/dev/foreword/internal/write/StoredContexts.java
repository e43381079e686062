package dev.foreword.internal.write;

import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.model.TrieNode;
import java.util.Arrays;

/** Reads a model's contexts back into a sink, as they were written. One serves one thread. */
public final class StoredContexts {
  /** Supplies the totals for a model that does not keep them. */
  public interface Totals {
    /** How often the context occurs. It runs from {@code start} to the end, oldest word first. */
    float of(int[] context, int start);
  }

  private final ModelFile file;
  private final Totals totals;
  private final int[] context;

  /** The followers of the open context at each depth. */
  private final Followers[] open;

  public StoredContexts(ModelFile file, Totals totals) {
    this.totals = totals;
    context = new int[file.layout().order() - 1];
    this.file = file;
    open = new Followers[file.layout().order()];
    Arrays.setAll(open, depth -> new Followers());
  }

  /** Feeds the sink the contexts that end in the word, if there are any. */
  public void walk(int word, ContextSink sink) {
    TrieNode root = file.root(word);
    if (root != null) {
      walk(root, word, sink);
    }
  }

  private void walk(TrieNode node, int oldestWord, ContextSink sink) {
    int depth = node.depth();
    load(node);
    int start = context.length - depth;
    context[start] = oldestWord;
    open[depth].total = file.layout().keepsTotals() ? node.total() : totals.of(context, start);
    for (int leaf = 0; leaf < node.leaves(); leaf++) {
      sink.leaf(depth + 1, node.leafWord(leaf, depth + 1), node.leafFollower(leaf));
      for (int length = depth + 2; length < open.length; length++) {
        sink.olderWord(depth + 1, length, node.leafWord(leaf, length));
      }
    }
    for (int branch = 0; branch < node.branches(); branch++) {
      walk(node.branchAt(branch), node.branchWord(branch), sink);
    }
    sink.context(depth, oldestWord, open[depth]);
  }

  private void load(TrieNode node) {
    Followers own = open[node.depth()];
    Followers parent = open[node.depth() - 1];
    own.resize(node.size());
    own.backoff = node.backoff();

    int index = -1;
    for (int i = 0; i < own.size; i++) {
      int word = node.word(i);
      index =
          node.depth() == 1
              ? word
              : Arrays.binarySearch(parent.words, index + 1, parent.size, word);
      if (index < 0) {
        throw file.malformed();
      }
      own.words[i] = word;
      own.parentIndexes[i] = index;
      own.probabilities[i] = node.probability(i);
    }
  }
}
