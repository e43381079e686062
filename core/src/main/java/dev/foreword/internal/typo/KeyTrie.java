package dev.foreword.internal.typo;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sorted list of keys, seen as a trie: each node is the range of keys that share a prefix.
 *
 * <p>A node's children are found when they are first needed, so opening costs nothing. Threads
 * share them without a lock, and at worst two find the same ones.
 */
public final class KeyTrie {
  /** Past this many nodes, which take about 70 MB, the trie starts afresh. */
  private static final int MAX_NODES = 1 << 20;

  /** Keys in any order that keeps those with the same prefix together, shortest first. */
  public interface Keys {
    String key(int index);
  }

  /**
   * The keys from {@code first} to before {@code end}, which share {@code length} characters.
   *
   * <p>Children lie in slots, by their plain letter's remainder by 64. A mask of the slots in use
   * turns most look-ups away without a further read, and its bit count finds the rest.
   */
  static final class Node {
    final int letter;
    final int plain;
    final int first;
    final int end;

    /** The parent's next child in the same slot. */
    final @Nullable Node next;

    private final int length;
    private long used;

    /** Written after the mask, and read before it. */
    private volatile Node @Nullable [] slots;

    private Node(int letter, int first, int end, int length, @Nullable Node next) {
      this.letter = letter;
      this.plain = Diacritics.plain(letter);
      this.first = first;
      this.end = end;
      this.length = length;
      this.next = next;
    }
  }

  private final Keys keys;
  private final int first;
  private final int end;
  private Node root;

  /** Only a rough count, since threads add to it without a lock. */
  private int nodes;

  /** The trie of the keys from {@code first} to before {@code end}. */
  public KeyTrie(Keys keys, int first, int end) {
    this.keys = keys;
    this.first = first;
    this.end = end;
    this.root = new Node(0, first, end, 0, null);
  }

  Node root() {
    if (nodes > MAX_NODES) {
      nodes = 0;
      root = new Node(0, first, end, 0, null);
    }
    return root;
  }

  /** The first child in each slot that is in use. */
  Node[] slots(Node node) {
    Node[] slots = node.slots;
    return slots != null ? slots : expand(node);
  }

  /** The first child in the slot of this plain letter, which others may share. */
  @Nullable Node slot(Node node, int plain) {
    Node[] slots = slots(node);
    long bit = 1L << plain;
    return (node.used & bit) == 0 ? null : slots[Long.bitCount(node.used & (bit - 1))];
  }

  /** Whether a child is in any of the slots of this mask. */
  boolean uses(Node node, long mask) {
    slots(node);
    return (node.used & mask) != 0;
  }

  private Node[] expand(Node node) {
    List<Node> slots = new ArrayList<>();
    long used = 0;
    for (int start = node.first, stop; start < node.end; start = stop) {
      int letter = letterAt(start, node.length);
      stop = letter < 0 ? start + 1 : endOfLetter(node, start, letter);
      if (letter >= 0) {
        long bit = 1L << Diacritics.plain(letter);
        int slot = Long.bitCount(used & (bit - 1));
        Node next = (used & bit) == 0 ? null : slots.remove(slot);
        slots.add(
            slot, new Node(letter, start, stop, node.length + Character.charCount(letter), next));
        used |= bit;
        nodes++;
      }
    }
    Node[] found = slots.toArray(new Node[0]);
    node.used = used;
    node.slots = found;
    return found;
  }

  /** Doubles its step and then halves it, because most ranges are short. */
  private int endOfLetter(Node parent, int start, int letter) {
    int last = start;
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
