package dev.foreword.predict.slips;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sorted list of keys, seen as a trie: each node is the range of keys that share a prefix.
 *
 * <p>A node's children are found when they are first needed, so opening costs nothing. Threads
 * share them without a lock: they are immutable, and any that are lost are only found again.
 */
public final class KeyTrie {
  /** Past this many nodes, which take about 40 MB, the trie starts afresh. */
  private static final int MAX_NODES = 1 << 19;

  /** Keys in any order that keeps those with the same prefix together, shortest first. */
  public interface Keys {
    String key(int index);
  }

  /** The keys from {@code first} to before {@code end}, which share {@code length} characters. */
  static final class Node {
    final int letter;
    final int first;
    final int end;
    private final int length;
    private @Nullable Children children;

    private Node(int letter, int first, int end, int length) {
      this.letter = letter;
      this.first = first;
      this.end = end;
      this.length = length;
    }
  }

  /** A node's children, in order of their plain letters. */
  static final class Children {
    private static final Children NONE = new Children(List.of());

    final Node[] nodes;
    final int[] plain;

    /** Whether some child's letter is one that people leave out. */
    final boolean hasOptional;

    /** A bit for each plain letter's remainder by 64, which turns most look-ups away at once. */
    private final long filter;

    private Children(List<Node> found) {
      long[] order = new long[found.size()];
      for (int i = 0; i < order.length; i++) {
        order[i] = (long) Letters.plain(found.get(i).letter) << Integer.SIZE | i;
      }
      Arrays.sort(order);
      nodes = new Node[order.length];
      plain = new int[order.length];
      long bits = 0;
      boolean optional = false;
      for (int i = 0; i < order.length; i++) {
        nodes[i] = found.get((int) order[i]);
        plain[i] = (int) (order[i] >>> Integer.SIZE);
        bits |= 1L << plain[i];
        optional |= Letters.isOptional(plain[i]);
      }
      filter = bits;
      hasOptional = optional;
    }

    /** The first index with this plain letter. If there is none, an index that has another. */
    int indexOf(int plainLetter) {
      if ((filter & (1L << plainLetter)) == 0) {
        return plain.length;
      }
      int low = 0;
      for (int high = plain.length; low < high; ) {
        int middle = (low + high) >>> 1;
        if (plain[middle] < plainLetter) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      return low;
    }

    boolean has(int index, int plainLetter) {
      return index < plain.length && plain[index] == plainLetter;
    }
  }

  private final Keys keys;
  private final Node root;

  /** Only a rough count, since threads add to it without a lock. */
  private int nodes;

  /** The trie of the keys from {@code first} to before {@code end}. */
  public KeyTrie(Keys keys, int first, int end) {
    this.keys = keys;
    this.root = new Node(0, first, end, 0);
  }

  Node root() {
    if (nodes > MAX_NODES) {
      nodes = 0;
      root.children = null;
    }
    return root;
  }

  Children childrenOf(Node node) {
    Children children = node.children;
    if (children == null) {
      children = findChildren(node);
      node.children = children;
    }
    return children;
  }

  private Children findChildren(Node node) {
    List<Node> found = new ArrayList<>();
    for (int first = node.first; first < node.end; ) {
      int letter = letterAt(first, node.length);
      int end = first + 1;
      if (letter >= 0) {
        end = endOfLetter(node, first, letter);
        found.add(new Node(letter, first, end, node.length + Character.charCount(letter)));
      }
      first = end;
    }
    nodes += found.size();
    return found.isEmpty() ? Children.NONE : new Children(found);
  }

  /** Doubles its step and then halves it, because most ranges are short. */
  private int endOfLetter(Node parent, int first, int letter) {
    int last = first;
    int step = 1;
    for (boolean growing = true; step > 0; step = growing ? step * 2 : step / 2) {
      if (last + step < parent.end && letterAt(last + step, parent.length) == letter) {
        last += step;
      } else {
        growing = false;
      }
    }
    return last + 1;
  }

  private int letterAt(int index, int offset) {
    String key = keys.key(index);
    return offset < key.length() ? key.codePointAt(offset) : -1;
  }
}
