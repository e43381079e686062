package dev.foreword.internal.model;

import dev.foreword.internal.token.Term;
import org.jspecify.annotations.Nullable;

/** A context of one or more words, with no difference between a node and a step along a leaf. */
public final class ContextCursor {
  private static final int NO_LEAF = -1;

  private final ModelFile file;

  /** The context's own node, or the one that holds its leaf. */
  private final TrieNode node;

  private final int leaf;
  private final int length;

  private ContextCursor(ModelFile file, TrieNode node, int leaf, int length) {
    this.file = file;
    this.node = node;
    this.leaf = leaf;
    this.length = length;
  }

  /** The context of this one word, if the model has it. */
  public static @Nullable ContextCursor of(ModelFile file, int word) {
    TrieNode root = file.root(word);
    return root == null ? null : new ContextCursor(file, root, NO_LEAF, 1);
  }

  /** The context of the first {@code length} ids, oldest first, if the model has it. */
  public static @Nullable ContextCursor of(ModelFile file, int[] ids, int length) {
    ContextCursor context = of(file, ids[length - 1]);
    for (int at = length - 2; at >= 0 && context != null; at--) {
      context = context.longer(ids[at]);
    }
    return context;
  }

  /** The context that adds this older word, if the model has it. */
  public @Nullable ContextCursor longer(int olderWord) {
    if (leaf != NO_LEAF) {
      return children() > 0 && childWord(0) == olderWord ? child(0) : null;
    }
    TrieNode branch = node.branch(olderWord);
    if (branch != null) {
      return new ContextCursor(file, branch, NO_LEAF, length + 1);
    }
    int found = node.leaf(olderWord);
    return found < 0 ? null : new ContextCursor(file, node, found, length + 1);
  }

  /** The number of contexts that add one older word. */
  public int children() {
    if (leaf == NO_LEAF) {
      return node.branches() + node.leaves();
    }
    return length + 1 < file.layout().order() && childWord(0) != Term.GAP ? 1 : 0;
  }

  /** The older word that a child adds. */
  public int childWord(int child) {
    if (leaf != NO_LEAF) {
      return node.leafWord(leaf, length + 1);
    }
    int branches = node.branches();
    return child < branches ? node.branchWord(child) : node.leafWord(child - branches, length + 1);
  }

  public ContextCursor child(int child) {
    if (leaf != NO_LEAF) {
      return new ContextCursor(file, node, leaf, length + 1);
    }
    return child < node.branches()
        ? new ContextCursor(file, node.branchAt(child), NO_LEAF, length + 1)
        : new ContextCursor(file, node, child - node.branches(), length + 1);
  }

  public double backoff() {
    return leaf == NO_LEAF ? node.backoff() : file.leafRules().get(length).backoff();
  }

  /** The number of followers. */
  public int size() {
    return leaf == NO_LEAF ? node.size() : 1;
  }

  public int word(int index) {
    return node.word(leaf == NO_LEAF ? index : node.leafFollower(leaf));
  }

  public double probability(int index) {
    if (leaf == NO_LEAF) {
      return node.probability(index);
    }
    double probability = node.probability(node.leafFollower(leaf));
    for (int step = node.depth() + 1; step <= length; step++) {
      probability = file.leafRules().get(step).probability(probability);
    }
    return probability;
  }

  public boolean isFollowedBy(int word) {
    return leaf == NO_LEAF ? node.indexOf(word) >= 0 : word(0) == word;
  }
}
