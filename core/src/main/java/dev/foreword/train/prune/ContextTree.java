package dev.foreword.train.prune;

import dev.foreword.model.format.ContextSink;
import dev.foreword.model.format.Followers;
import dev.foreword.text.token.Term;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Gathers the contexts that end in one word into flat arrays, hands them on, and starts again.
 *
 * <p>Children come before their parent, so a loop forwards goes up the tree and a loop backwards
 * goes down. The last context is the word alone. An entry is one follower of one context.
 */
final class ContextTree implements ContextSink {
  /** A leaf's fields are its follower's place, and then its words from newest to oldest. */
  final int leafWidth;

  int contexts;
  int[] depth = new int[64];
  int[] oldestWord = new int[64];
  int[] parent = new int[64];
  float[] backoff = new float[64];
  float[] total = new float[64];

  /** A context's entries and leaves run up to those of the next. */
  int[] firstEntry = new int[65];

  int[] firstLeaf = new int[65];

  int[] word = {};
  int[] place = {};
  float[] probability = {};

  /** Filled only when asked for. */
  int[] count = {};

  int[] leafFields = {};

  private final boolean keepsCounts;
  private final Consumer<ContextTree> whenWhole;

  /** Leaves, and contexts, whose parent has not come yet: each a stack, deepest on top. */
  private final int[][] waitingLeaves;

  private final int[] waitingLeafEnd;
  private int[] orphans = new int[64];
  private int orphanCount;

  ContextTree(int order, boolean keepsCounts, Consumer<ContextTree> whenWhole) {
    this.leafWidth = Math.max(2, order - 1);
    this.keepsCounts = keepsCounts;
    this.whenWhole = whenWhole;
    waitingLeaves = new int[order + 1][0];
    waitingLeafEnd = new int[order + 1];
  }

  int entries() {
    return firstEntry[contexts];
  }

  int leaves() {
    return firstLeaf[contexts];
  }

  int leafPlace(int leaf) {
    return leafFields[leaf * leafWidth];
  }

  /** The word that makes a leaf {@code steps} words longer than its parent, or a gap. */
  int leafWord(int leaf, int steps) {
    return steps < leafWidth ? leafFields[leaf * leafWidth + steps] : Term.GAP;
  }

  @Override
  public void leaf(int leafDepth, int oldest, int followerPlace) {
    int at = waitingLeafEnd[leafDepth];
    int[] fields = waitingLeaves[leafDepth];
    if (at + leafWidth > fields.length) {
      fields = Arrays.copyOf(fields, grown(at + leafWidth));
      waitingLeaves[leafDepth] = fields;
    }
    fields[at] = followerPlace;
    fields[at + 1] = oldest;
    for (int field = 2; field < leafWidth; field++) {
      fields[at + field] = Term.GAP;
    }
    waitingLeafEnd[leafDepth] += leafWidth;
  }

  @Override
  public void olderWord(int leafDepth, int length, int older) {
    int leafStart = waitingLeafEnd[leafDepth] - leafWidth;
    waitingLeaves[leafDepth][leafStart + 1 + length - leafDepth] = older;
  }

  @Override
  public void context(int contextDepth, int oldest, Followers followers) {
    if (contexts == depth.length) {
      growContexts();
    }
    int context = contexts;
    depth[context] = contextDepth;
    oldestWord[context] = oldest;
    backoff[context] = followers.backoff;
    total[context] = followers.total;
    firstEntry[context + 1] = addEntries(followers);
    firstLeaf[context + 1] = adoptLeaves(contextDepth + 1);
    while (orphanCount > 0 && depth[orphans[orphanCount - 1]] > contextDepth) {
      parent[orphans[--orphanCount]] = context;
    }
    contexts++;
    if (contextDepth > 1) {
      orphans[orphanCount++] = context;
    } else {
      whenWhole.accept(this);
      contexts = 0;
    }
  }

  private int addEntries(Followers followers) {
    int start = entries();
    int end = start + followers.size;
    if (end > word.length) {
      word = Arrays.copyOf(word, grown(end));
      place = Arrays.copyOf(place, word.length);
      probability = Arrays.copyOf(probability, word.length);
      count = keepsCounts ? Arrays.copyOf(count, word.length) : count;
    }
    for (int i = 0; i < followers.size; i++) {
      word[start + i] = followers.words[i];
      place[start + i] = followers.places[i];
      probability[start + i] = followers.probabilities[i];
    }
    if (keepsCounts) {
      System.arraycopy(followers.counts, 0, count, start, followers.size);
    }
    return end;
  }

  private int adoptLeaves(int leafDepth) {
    int start = leaves() * leafWidth;
    int length = waitingLeafEnd[leafDepth];
    if (length > 0) {
      if (start + length > leafFields.length) {
        leafFields = Arrays.copyOf(leafFields, grown(start + length));
      }
      System.arraycopy(waitingLeaves[leafDepth], 0, leafFields, start, length);
      waitingLeafEnd[leafDepth] = 0;
    }
    return leaves() + length / leafWidth;
  }

  private void growContexts() {
    int capacity = grown(contexts);
    depth = Arrays.copyOf(depth, capacity);
    oldestWord = Arrays.copyOf(oldestWord, capacity);
    parent = Arrays.copyOf(parent, capacity);
    backoff = Arrays.copyOf(backoff, capacity);
    total = Arrays.copyOf(total, capacity);
    orphans = Arrays.copyOf(orphans, capacity);
    firstEntry = Arrays.copyOf(firstEntry, capacity + 1);
    firstLeaf = Arrays.copyOf(firstLeaf, capacity + 1);
  }

  static int grown(int needed) {
    return Math.addExact(needed, needed / 2);
  }
}
