package dev.foreword.internal.prune;

import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.write.ContextSink;
import dev.foreword.internal.write.Followers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The contexts that end in one word, in flat arrays that are reused for the next word.
 *
 * <p>Contexts are in post-order, so a loop forwards is bottom-up and a loop backwards is top-down.
 * The last is the root: the word alone. An entry is one n-gram: a context and one of its followers.
 *
 * <p>A tree that outgrows its memory is spilled in <i>slices</i> ({@link SpilledContexts}). Only
 * the contexts that have children in an earlier slice stay <i>resident</i>, at the start of the
 * arrays, and a pass loads one slice at a time after them. A pass visits the contexts in the same
 * order either way.
 */
final class ContextTree implements ContextSink {
  /** Works on a range of contexts, whose parents are in the range or resident. */
  interface Pass {
    void over(int from, int to);
  }

  /** Memory for each, here and in the scorer and the pruner, with room for the arrays to grow. */
  private static final int CONTEXT_BYTES = 100;

  private static final int ENTRY_BYTES = 64;
  private static final int LEAF_BYTES = 40;

  final int order;

  /** A leaf's fields are its follower's index, and then its words from newest to oldest. */
  final int leafWidth;

  int contexts;

  /** The number of resident contexts: all of them, unless there are slices. */
  int resident;

  int[] depth = new int[64];
  int[] oldestWord = new int[64];
  int[] parent = new int[64];
  float[] backoff = new float[64];
  float[] total = new float[64];

  /** A context's entries and leaves run up to those of the next. */
  int[] firstEntry = new int[65];

  int[] firstLeaf = new int[65];

  int[] word = {};

  /** The index of the same word among the parent's entries. */
  int[] parentIndex = {};

  float[] probability = {};

  /** Raw counts, capped at the largest int. Filled only for a minimum count. */
  int[] count = {};

  int[] leafFields = {};

  final boolean keepsCounts;
  private final long maxBytes;
  private final Workspace workspace;
  private final Runnable onComplete;
  private final List<SpilledContexts> slices = new ArrayList<>();

  /** The next context of this depth has children in a slice. It is 0 if there are none. */
  private int residentDepth;

  /** While parents are found: the current context at each depth. */
  private final int[] open;

  /** By depth, the leaves whose parent has not come yet. */
  private final int[][] pendingLeaves;

  private final int[] pendingLeafEnd;

  ContextTree(
      int order, boolean keepsCounts, long maxBytes, Workspace workspace, Runnable onComplete) {
    this.order = order;
    this.leafWidth = Math.max(2, order - 1);
    this.keepsCounts = keepsCounts;
    // No array may outgrow an int.
    this.maxBytes = Math.min(maxBytes, 1L << 33);
    this.workspace = workspace;
    this.onComplete = onComplete;
    open = new int[order];
    pendingLeaves = new int[order + 1][0];
    pendingLeafEnd = new int[order + 1];
  }

  /** The one-word context, once the tree is complete. */
  int root() {
    return resident - 1;
  }

  /** Goes over the whole tree in ranges, children first. */
  void bottomUp(Pass pass) {
    int done = 0;
    for (SpilledContexts slice : slices) {
      pass.over(done, slice.nextResident);
      done = slice.nextResident;
      load(slice);
      pass.over(resident, contexts);
    }
    pass.over(done, resident);
  }

  /** Goes over the same ranges in the opposite order. */
  void topDown(Pass pass) {
    int left = resident;
    for (int i = slices.size() - 1; i >= 0; i--) {
      SpilledContexts slice = slices.get(i);
      pass.over(slice.nextResident, left);
      left = slice.nextResident;
      load(slice);
      pass.over(resident, contexts);
    }
    pass.over(0, left);
  }

  /** Whether a range that starts here was just loaded, and so has no scores or counts yet. */
  boolean isSlice(int from) {
    return from == resident;
  }

  int entries() {
    return firstEntry[contexts];
  }

  int leaves() {
    return firstLeaf[contexts];
  }

  int leafFollower(int leaf) {
    return leafFields[leaf * leafWidth];
  }

  /** The word that makes a leaf {@code steps} words longer than its parent, or a gap. */
  int leafWord(int leaf, int steps) {
    return steps < leafWidth ? leafFields[leaf * leafWidth + steps] : Term.GAP;
  }

  @Override
  public void leaf(int leafDepth, int oldest, int followerIndex) {
    int at = pendingLeafEnd[leafDepth];
    int[] fields = pendingLeaves[leafDepth];
    if (at + leafWidth > fields.length) {
      fields = Arrays.copyOf(fields, grown(at + leafWidth));
      pendingLeaves[leafDepth] = fields;
    }
    fields[at] = followerIndex;
    fields[at + 1] = oldest;
    for (int field = 2; field < leafWidth; field++) {
      fields[at + field] = Term.GAP;
    }
    pendingLeafEnd[leafDepth] += leafWidth;
  }

  @Override
  public void olderWord(int leafDepth, int length, int older) {
    int leafStart = pendingLeafEnd[leafDepth] - leafWidth;
    pendingLeaves[leafDepth][leafStart + 1 + length - leafDepth] = older;
  }

  @Override
  public void context(int contextDepth, int oldest, Followers followers) {
    boolean isResident = contextDepth == residentDepth;
    if (isResident) {
      storeSlice();
    }
    add(contextDepth, oldest, followers);
    if (isResident) {
      resident = contexts;
      residentDepth--;
    }
    if (contextDepth == 1) {
      finish();
    } else if (bytesAfterResident() > maxBytes) {
      storeSlice();
      residentDepth = contextDepth - 1;
    }
  }

  private void add(int contextDepth, int oldest, Followers followers) {
    makeRoomForContexts(contexts + 1);
    int context = contexts;
    depth[context] = contextDepth;
    oldestWord[context] = oldest;
    backoff[context] = followers.backoff;
    total[context] = followers.total;
    firstEntry[context + 1] = addEntries(followers);
    firstLeaf[context + 1] = addPendingLeaves(contextDepth + 1);
    contexts++;
  }

  private long bytesAfterResident() {
    return (long) (contexts - resident) * CONTEXT_BYTES
        + (long) (entries() - firstEntry[resident]) * ENTRY_BYTES
        + (long) (leaves() - firstLeaf[resident]) * LEAF_BYTES;
  }

  private void storeSlice() {
    if (contexts > resident) {
      slices.add(new SpilledContexts(this, workspace));
      contexts = resident;
    }
  }

  private void finish() {
    resident = contexts;
    for (SpilledContexts slice : slices) {
      makeRoomForContexts(resident + slice.contexts);
      makeRoomForEntries(entries() + slice.entries);
      makeRoomForLeaves(leaves() + slice.leaves);
    }
    open[0] = -1;
    findParents(0, resident);
    onComplete.run();
    slices.forEach(SpilledContexts::free);
    slices.clear();
    contexts = 0;
    resident = 0;
  }

  private void load(SpilledContexts slice) {
    Workers.stopIfInterrupted();
    slice.loadInto(this);
    for (int context = slice.nextResident; context >= 0; context = parent[context]) {
      open[depth[context]] = context;
    }
    findParents(resident, contexts);
  }

  /** A context's parent is the first after it that is one word shorter. */
  private void findParents(int from, int to) {
    for (int context = to - 1; context >= from; context--) {
      parent[context] = open[depth[context] - 1];
      open[depth[context]] = context;
    }
  }

  private int addEntries(Followers followers) {
    int start = entries();
    int end = start + followers.size;
    makeRoomForEntries(end);
    for (int i = 0; i < followers.size; i++) {
      word[start + i] = followers.words[i];
      parentIndex[start + i] = followers.parentIndexes[i];
      probability[start + i] = followers.probabilities[i];
    }
    for (int i = 0; keepsCounts && i < followers.size; i++) {
      count[start + i] = (int) Math.min(followers.counts[i], Integer.MAX_VALUE);
    }
    return end;
  }

  private int addPendingLeaves(int leafDepth) {
    int start = leaves() * leafWidth;
    int length = pendingLeafEnd[leafDepth];
    if (length > 0) {
      makeRoomForLeaves(leaves() + length / leafWidth);
      System.arraycopy(pendingLeaves[leafDepth], 0, leafFields, start, length);
      pendingLeafEnd[leafDepth] = 0;
    }
    return leaves() + length / leafWidth;
  }

  private void makeRoomForEntries(int needed) {
    if (needed > word.length) {
      word = Arrays.copyOf(word, grown(needed));
      parentIndex = Arrays.copyOf(parentIndex, word.length);
      probability = Arrays.copyOf(probability, word.length);
      count = keepsCounts ? Arrays.copyOf(count, word.length) : count;
    }
  }

  private void makeRoomForLeaves(int needed) {
    if (needed * leafWidth > leafFields.length) {
      leafFields = Arrays.copyOf(leafFields, grown(needed) * leafWidth);
    }
  }

  private void makeRoomForContexts(int needed) {
    if (needed <= depth.length) {
      return;
    }
    int capacity = grown(needed);
    depth = Arrays.copyOf(depth, capacity);
    oldestWord = Arrays.copyOf(oldestWord, capacity);
    parent = Arrays.copyOf(parent, capacity);
    backoff = Arrays.copyOf(backoff, capacity);
    total = Arrays.copyOf(total, capacity);
    firstEntry = Arrays.copyOf(firstEntry, capacity + 1);
    firstLeaf = Arrays.copyOf(firstLeaf, capacity + 1);
  }

  private static int grown(int needed) {
    return Math.addExact(needed, needed / 2);
  }
}
