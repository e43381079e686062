package dev.foreword.internal.write;

import dev.foreword.internal.model.Layout;

/**
 * Adds up exactly the bits that {@link NodeWriter} would write for a trie, from its shape alone.
 */
public final class TrieSize {
  private final Layout layout;
  private final int wordBits;
  private final int codeBits;
  private final int fixedBits;

  /** For the open context at each depth: the bits of all the contexts under it so far. */
  private final long[] subtreeBits;

  /** And the distance back to its first branch. */
  private final long[] firstBranchDistance;

  public TrieSize(Layout layout) {
    this.layout = layout;
    wordBits = layout.wordBits();
    codeBits = layout.quantizer().bits();
    fixedBits = Layout.COUNT_WIDTH_BITS + layout.fineQuantizer().bits() + layout.totalBits();
    subtreeBits = new long[layout.order()];
    firstBranchDistance = new long[layout.order()];
  }

  /** Adds a context, after its branches. What is too deep for the layout's order is passed over. */
  public void context(int depth, int followers, int branches, int leaves) {
    if (depth >= layout.order()) {
      return;
    }
    long own = fixedBits + followerBits(followers);
    if (layout.listsChildren(depth)) {
      own += 3L * Layout.bitsFor(followers | branches | leaves);
      own += branches > 0 ? Layout.DISTANCE_WIDTH_BITS : 0;
      own += (long) branches * (wordBits + Layout.bitsFor(firstBranchDistance[depth]));
      int leafBits = Layout.bitsFor(followers - 1) + (1 + layout.leafWords(depth)) * wordBits;
      own += (long) leaves * leafBits;
    } else {
      own += Layout.bitsFor(followers);
    }
    firstBranchDistance[depth - 1] +=
        firstBranchDistance[depth - 1] == 0 ? own : subtreeBits[depth] + own;
    subtreeBits[depth - 1] += subtreeBits[depth] + own;
    subtreeBits[depth] = 0;
    firstBranchDistance[depth] = 0;
  }

  /** The bits of all the contexts that were added. */
  public long bits() {
    return subtreeBits[0];
  }

  private long followerBits(int followers) {
    long bits = (long) followers * (wordBits + codeBits);
    if (followers > Layout.SHORT_LIST) {
      bits += (long) Layout.TOP_WORDS * (wordBits + codeBits);
      for (int count = followers; count > Layout.FANOUT; count = Layout.groups(count)) {
        bits += (long) Layout.groups(count) * codeBits;
      }
    }
    return bits;
  }
}
