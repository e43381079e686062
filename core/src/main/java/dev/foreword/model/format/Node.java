package dev.foreword.model.format;

import org.jspecify.annotations.Nullable;

/**
 * One context in the file: its back-off weight, its followers, and the contexts that are one older
 * word longer. A child is a branch, which is a node, or a leaf, which occurs once in the text.
 */
public final class Node {
  private final StoredBits bits;
  private final Layout layout;
  private final Quantizer quantizer;
  private final int wordBits;
  private final int codeBits;
  private final int depth;
  private final long position;
  private final float backoff;
  private final int size;

  private final int branches;
  private final int distanceBits;
  private final long branchesAt;

  private final int leaves;
  private final int placeBits;
  private final int leafBits;
  private final long leavesAt;

  /** None among the unigrams, where an entry's place is its id. */
  private final int idBits;

  private final long headAt;
  private final long entriesAt;

  Node(StoredBits bits, Layout layout, int depth, long position) {
    this.bits = bits;
    this.layout = layout;
    this.depth = depth;
    this.position = position;
    wordBits = layout.wordBits();
    quantizer = layout.quantizerAt(depth);
    codeBits = quantizer.bits();
    int backoffEnd = Layout.COUNT_WIDTH_BITS + layout.fineQuantizer().bits();
    long first = bits.read(position, backoffEnd);
    int countBits = (int) first & ((1 << Layout.COUNT_WIDTH_BITS) - 1);
    backoff = layout.fineQuantizer().decode((int) (first >>> Layout.COUNT_WIDTH_BITS));
    long at = position + backoffEnd + layout.totalBits();
    size = bits.readInt(at, countBits);
    at += countBits;
    if (countBits > wordBits + 1
        || size > layout.terms()
        || (depth == 0 && size < layout.terms())) {
      throw bits.malformed();
    }
    long counts = 0;
    if (layout.listsChildren(depth)) {
      counts = bits.read(at, 2 * countBits);
      at += 2L * countBits;
    }
    branches = (int) counts & ((1 << countBits) - 1);
    leaves = (int) (counts >>> countBits);
    distanceBits = branches > 0 ? bits.readInt(at, Layout.DISTANCE_WIDTH_BITS) : 0;
    branchesAt = branches > 0 ? at + Layout.DISTANCE_WIDTH_BITS : at;
    leavesAt = branchesAt + (long) branches * (wordBits + distanceBits);
    placeBits = Layout.bitsFor(Math.max(0, size - 1));
    leafBits = placeBits + (1 + layout.leafWords(depth)) * wordBits;
    idBits = depth == 0 ? 0 : wordBits;
    headAt = leavesAt + (long) leaves * leafBits;
    entriesAt = isLong() ? headAt + (long) Layout.HEAD * (wordBits + codeBits) : headAt;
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

  /** The number of followers. Their places count from 0, in order of id. */
  public int size() {
    return size;
  }

  public int word(int place) {
    return idBits == 0 ? place : term(entryAt(place));
  }

  public float probability(int place) {
    return quantizer.decode(bits.readInt(entryAt(place) + idBits, codeBits));
  }

  /** The word's place among the followers, or -1. */
  public int placeOf(int word) {
    return idBits == 0 ? word : bits.indexOf(entriesAt, size, idBits + codeBits, idBits, word);
  }

  /** The place of the first follower whose id is not below this one. */
  int firstPlaceFrom(int word) {
    return idBits == 0 ? word : bits.lowerBound(entriesAt, size, idBits + codeBits, idBits, word);
  }

  /** The branch that adds this older word, if there is one. */
  @Nullable Node branch(int olderWord) {
    int index = bits.indexOf(branchesAt, branches, wordBits, wordBits, olderWord);
    return index < 0 ? null : branchAt(index);
  }

  /** The number of branches. Their indexes count from 0, in order of the older word's id. */
  public int branches() {
    return branches;
  }

  public int branchWord(int index) {
    return term(branchesAt + (long) index * wordBits);
  }

  public Node branchAt(int index) {
    long distancesAt = branchesAt + (long) branches * wordBits;
    long distance = bits.read(distancesAt + (long) index * distanceBits, distanceBits);
    return new Node(bits, layout, depth + 1, position - distance);
  }

  /** The number of leaves, which are in the same order. */
  public int leaves() {
    return leaves;
  }

  /** The index of the leaf that adds this older word, or -1. */
  int leaf(int olderWord) {
    return bits.indexOf(leavesAt, leaves, leafBits, wordBits, olderWord);
  }

  /** The place of the leaf's one follower among this context's followers. */
  public int leafFollower(int leaf) {
    int place = bits.readInt(leavesAt + (long) leaf * leafBits + wordBits, placeBits);
    if (place >= size) {
      throw bits.malformed();
    }
    return place;
  }

  /** The word that makes the leaf {@code length} long, or a gap if it never is. */
  public int leafWord(int leaf, int length) {
    int older = length - depth - 1;
    return term(
        leavesAt + (long) leaf * leafBits + (older == 0 ? 0 : placeBits + older * wordBits));
  }

  /** Whether the followers have a head and a tree of maxima. */
  boolean isLong() {
    return size > Layout.SHORT_LIST;
  }

  /** The word of this rank in the head, or a gap past the last. */
  int headWord(int rank) {
    return term(headAt + (long) rank * (wordBits + codeBits));
  }

  float headProbability(int rank) {
    long at = headAt + (long) rank * (wordBits + codeBits) + wordBits;
    return quantizer.decode(bits.readInt(at, codeBits));
  }

  /** The position of a level of maxima. Level 1 is the one over the entries. */
  long maximaAt(int level) {
    long at = entryAt(size);
    for (int below = 1, count = size; below < level; below++) {
      count = Layout.groups(count);
      at += (long) count * codeBits;
    }
    return at;
  }

  float maximum(long levelAt, int group) {
    return quantizer.decode(bits.readInt(levelAt + (long) group * codeBits, codeBits));
  }

  private int term(long at) {
    int id = bits.readInt(at, wordBits);
    if (id >= layout.terms()) {
      throw bits.malformed();
    }
    return id;
  }

  private long entryAt(int place) {
    return entriesAt + (long) place * (idBits + codeBits);
  }
}
