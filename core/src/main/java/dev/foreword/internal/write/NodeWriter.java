package dev.foreword.internal.write;

import dev.foreword.internal.model.Layout;
import dev.foreword.internal.model.Quantizer;
import dev.foreword.internal.token.Term;
import java.util.Arrays;

/** Encodes the trie of contexts, one shard at a time, in buffers that it reuses. */
public final class NodeWriter implements ContextSink {
  /** A growing list of ids or indexes. */
  private static final class Column {
    int[] values = new int[16];
    int size;

    void add(int value) {
      if (size == values.length) {
        values = Arrays.copyOf(values, size + size / 2);
      }
      values[size++] = value;
    }
  }

  /** The children of the one unfinished context at a depth. */
  private static final class Children {
    final Column branchWords = new Column();
    long[] branchPositions = {};
    final Column leafWords = new Column();

    /** For each leaf, its follower's index and then its older words. */
    final Column leafFields = new Column();

    void addBranch(int word, long position) {
      branchWords.add(word);
      if (branchPositions.length < branchWords.size) {
        branchPositions = Arrays.copyOf(branchPositions, branchWords.values.length);
      }
      branchPositions[branchWords.size - 1] = position;
    }
  }

  private final Layout layout;
  private final int wordBits;
  private final BitWriter out;
  private final FollowerWriter followerWriter;
  private final FollowerWriter unigramWriter;
  private final Children[] children;
  private OrderSizes sizes = new OrderSizes();
  private int firstWord;
  private long[] roots = {};

  NodeWriter(Layout layout, BitWriter.Sink pages) {
    this.out = new BitWriter(pages);
    this.layout = layout;
    this.wordBits = layout.wordBits();
    this.followerWriter = new FollowerWriter(out, layout, 1);
    this.unigramWriter = new FollowerWriter(out, layout, 0);
    this.children = new Children[layout.order()];
    Arrays.setAll(children, depth -> new Children());
  }

  /** Starts the contexts whose last word is in this range. */
  public void startShard(int firstWord, int endWord) {
    this.firstWord = firstWord;
    roots = new long[endWord - firstWord];
    Arrays.fill(roots, EncodedShard.NO_NODE);
  }

  public EncodedShard finishShard() {
    EncodedShard shard = new EncodedShard(firstWord, roots, out.size(), sizes);
    out.finish();
    sizes = new OrderSizes();
    return shard;
  }

  @Override
  public void leaf(int depth, int oldestWord, int index) {
    children[depth - 1].leafWords.add(oldestWord);
    children[depth - 1].leafFields.add(index);
    sizes.add(depth + 1, 1, 0);
  }

  @Override
  public void olderWord(int depth, int length, int word) {
    children[depth - 1].leafFields.add(word);
    sizes.add(length + 1, word == Term.GAP ? 0 : 1, wordBits);
  }

  @Override
  public void context(int depth, int oldestWord, Followers followers) {
    int size = followers.size;
    long position = out.size();
    Children own = children[depth];
    int branches = own.branchWords.size;
    int leaves = own.leafWords.size;
    int countBits = Layout.bitsFor(size | branches | leaves);
    out.write(countBits, Layout.COUNT_WIDTH_BITS);
    out.write(layout.fineQuantizer().encode(followers.backoff), layout.fineQuantizer().bits());
    out.write(
        layout.keepsTotals() ? Quantizer.TOTALS.encode(followers.total) : 0, layout.totalBits());
    out.write(size, countBits);
    long childBits = 0;
    if (layout.listsChildren(depth)) {
      childBits = writeChildren(own, depth, position, countBits, size);
    }
    (depth == 0 ? unigramWriter : followerWriter)
        .write(size, followers.words, followers.probabilities);
    sizes.add(depth + 1, size, out.size() - position - childBits);
    if (depth == 1) {
      roots[oldestWord - firstWord] = position;
    } else if (depth > 1) {
      children[depth - 1].addBranch(oldestWord, position);
    }
  }

  /** Returns the number of bits that belong to longer n-grams. */
  private long writeChildren(Children own, int depth, long position, int countBits, int size) {
    int branches = own.branchWords.size;
    int leaves = own.leafWords.size;
    out.write((long) leaves << countBits | branches, 2 * countBits);
    long start = out.size();
    if (branches > 0) {
      int distanceBits = Layout.bitsFor(position - own.branchPositions[0]);
      out.write(distanceBits, Layout.DISTANCE_WIDTH_BITS);
      for (int i = 0; i < branches; i++) {
        out.write(own.branchWords.values[i], wordBits);
      }
      for (int i = 0; i < branches; i++) {
        out.write(position - own.branchPositions[i], distanceBits);
      }
    }
    int indexBits = Layout.bitsFor(Math.max(0, size - 1));
    int olderWords = layout.leafWords(depth);
    for (int i = 0, field = 0; i < leaves; i++) {
      out.write(
          (long) own.leafFields.values[field++] << wordBits | own.leafWords.values[i],
          wordBits + indexBits);
      for (int older = 0; older < olderWords; older++) {
        out.write(own.leafFields.values[field++], wordBits);
      }
    }
    own.branchWords.size = 0;
    own.leafWords.size = 0;
    own.leafFields.size = 0;
    sizes.add(depth + 2, 0, out.size() - start - (long) leaves * olderWords * wordBits);
    return out.size() - start;
  }
}
