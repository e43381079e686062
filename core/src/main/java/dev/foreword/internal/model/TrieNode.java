package dev.foreword.internal.model;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One context in the file: its back-off weight, its followers, and the contexts that are one older
 * word longer. A child is a branch, which is a node, or a leaf, which occurs once in the text.
 */
public final class TrieNode {
  private final ChecksummedBits bits;
  private final Layout layout;
  private final Quantizer quantizer;
  private final int wordBits;
  private final int codeBits;
  private final int depth;
  private final long position;
  private final float backoff;
  private final float highest;
  private final int size;
  private final int branches;
  private final int distanceBits;
  private final int leaves;
  private final int indexBits;
  private final int leafBits;

  /** 0 among the unigrams, where an entry's index is its id. */
  private final int idBits;

  // The whole node has been checked, and these positions count from the start of its segment.
  private final ByteBuffer bytes;
  private final long branchesAt;
  private final long leavesAt;
  private final long entriesAt;

  TrieNode(ChecksummedBits bits, Layout layout, int depth, long position) {
    this.bits = bits;
    this.layout = layout;
    this.depth = depth;
    this.position = position;
    wordBits = layout.wordBits();
    quantizer = layout.quantizerAt(depth);
    codeBits = quantizer.bits();
    idBits = depth == 0 ? 0 : wordBits;

    int backoffEnd = Layout.COUNT_WIDTH_BITS + layout.fineQuantizer().bits();
    long first = bits.read(position, backoffEnd);
    int countBits = (int) first & ((1 << Layout.COUNT_WIDTH_BITS) - 1);
    backoff = layout.fineQuantizer().decode((int) (first >>> Layout.COUNT_WIDTH_BITS));
    long at = position + backoffEnd + layout.totalBits();
    if (countBits > wordBits + 1) {
      throw bits.malformed();
    }
    int childBits = layout.listsChildren(depth) ? countBits : 0;
    long counts = bits.read(at, countBits + childBits);
    size = (int) counts & ((1 << countBits) - 1);
    branches = (int) (counts >>> countBits);
    at += countBits + childBits;
    int distanceWidthBits = branches > 0 ? Layout.DISTANCE_WIDTH_BITS : 0;
    counts = bits.read(at, childBits + distanceWidthBits);
    leaves = (int) counts & ((1 << childBits) - 1);
    distanceBits = (int) (counts >>> childBits);
    at += childBits + distanceWidthBits;
    if (size > layout.terms() || (depth == 0 && size < layout.terms())) {
      throw bits.malformed();
    }

    indexBits = Layout.bitsFor(Math.max(0, size - 1));
    leafBits = indexBits + (1 + layout.leafWords(depth)) * wordBits;
    branchesAt = ChecksummedBits.inSegment(at);
    leavesAt = branchesAt + (long) branches * (wordBits + distanceBits);
    entriesAt =
        leavesAt + (long) leaves * leafBits + (isLong() ? Layout.TOP_WORDS * topWordBits() : 0);
    bytes = bits.checked(at, at - branchesAt + end());
    // Read now, so that its cache miss overlaps those of the search for a child.
    highest = isLong() ? topProbability(0) : Float.POSITIVE_INFINITY;
  }

  private long end() {
    long end = entryAt(size);
    for (int count = isLong() ? size : 0; count > Layout.FANOUT; end += (long) count * codeBits) {
      count = Layout.groups(count);
    }
    return end;
  }

  /** The number of words in the context. */
  public int depth() {
    return depth;
  }

  /** The weight of the parent's probabilities, for words that are not among the followers. */
  public float backoff() {
    return backoff;
  }

  /** About the sum of the counts that the context was estimated from, or 0 if it is not kept. */
  public float total() {
    long at = position + Layout.COUNT_WIDTH_BITS + layout.fineQuantizer().bits();
    int code = bits.readInt(at, layout.totalBits());
    return layout.keepsTotals() ? Quantizer.TOTALS.decode(code) : 0;
  }

  /** The number of followers. Their indexes count from 0, in order of id. */
  public int size() {
    return size;
  }

  public int word(int index) {
    return idBits == 0 ? index : term(entryAt(index));
  }

  public float probability(int index) {
    return decode(entryAt(index) + idBits);
  }

  /** No word's probability is above this. */
  public float highest() {
    return highest;
  }

  /** The word's index among the followers, or a negative number. */
  public int indexOf(int word) {
    return idBits == 0 ? word : search(entriesAt, size, idBits + codeBits, word);
  }

  /** The same for the first {@code count} words at once, which is faster. Not for the unigrams. */
  void indexesOf(int[] words, int count, int[] indexes) {
    BitFields.searchEach(bytes, entriesAt, size, idBits + codeBits, idBits, words, count, indexes);
  }

  /** The index of the first follower whose id is not below this one. */
  public int firstIndexFrom(int word) {
    int index = indexOf(word);
    return index < 0 ? ~index : index;
  }

  /** The branch that adds this older word, if there is one. */
  @Nullable TrieNode branch(int olderWord) {
    int index = search(branchesAt, branches, wordBits, olderWord);
    return index < 0 ? null : branchAt(index);
  }

  /** The number of branches. Their indexes count from 0, in order of the older word's id. */
  public int branches() {
    return branches;
  }

  public int branchWord(int index) {
    return term(branchesAt + (long) index * wordBits);
  }

  public TrieNode branchAt(int index) {
    long distancesAt = branchesAt + (long) branches * wordBits;
    long distance = BitFields.read(bytes, distancesAt + (long) index * distanceBits, distanceBits);
    return new TrieNode(bits, layout, depth + 1, position - distance);
  }

  /** The number of leaves, which are in the same order. */
  public int leaves() {
    return leaves;
  }

  /** The index of the leaf that adds this older word, or a negative number. */
  int leaf(int olderWord) {
    return search(leavesAt, leaves, leafBits, olderWord);
  }

  /** The index of the leaf's one follower among this context's followers. */
  public int leafFollower(int leaf) {
    int index = field(leavesAt + (long) leaf * leafBits + wordBits, indexBits);
    if (index >= size) {
      throw bits.malformed();
    }
    return index;
  }

  /** The word that makes the leaf {@code length} long, or a gap if it never is. */
  public int leafWord(int leaf, int length) {
    int older = length - depth - 1;
    return term(
        leavesAt + (long) leaf * leafBits + (older == 0 ? 0 : indexBits + older * wordBits));
  }

  /** Whether the followers have a list of top words and a tree of block maxima. */
  public boolean isLong() {
    return size > Layout.SHORT_LIST;
  }

  /** The top word of this rank, or a gap past the last. */
  public int topWord(int rank) {
    return term(topWordAt(rank));
  }

  public float topProbability(int rank) {
    return decode(topWordAt(rank) + wordBits);
  }

  /** The position of a level of maxima. Level 1 is the one over the entries. */
  public long maximaAt(int level) {
    long at = entryAt(size);
    for (int below = 1, count = size; below < level; below++) {
      count = Layout.groups(count);
      at += (long) count * codeBits;
    }
    return at;
  }

  public float maximum(long levelAt, int group) {
    return decode(levelAt + (long) group * codeBits);
  }

  private int search(long words, int count, int stride, int word) {
    return BitFields.search(bytes, words, count, stride, wordBits, word);
  }

  private int term(long at) {
    int id = field(at, wordBits);
    if (id >= layout.terms()) {
      throw bits.malformed();
    }
    return id;
  }

  private float decode(long at) {
    return quantizer.decode(field(at, codeBits));
  }

  private int field(long at, int width) {
    return (int) BitFields.read(bytes, at, width);
  }

  private long entryAt(int index) {
    return entriesAt + (long) index * (idBits + codeBits);
  }

  private long topWordAt(int rank) {
    return entriesAt - (Layout.TOP_WORDS - rank) * topWordBits();
  }

  private long topWordBits() {
    return (long) wordBits + codeBits;
  }
}
