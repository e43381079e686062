package dev.foreword.predict.slips;

import dev.foreword.predict.slips.KeyTrie.Children;
import dev.foreword.predict.slips.KeyTrie.Node;
import java.util.ArrayList;
import java.util.List;

/** The typed start of a word, and the words that it may stand for. */
public final class Prefix {
  private final int[] letters;
  private final int[] plain;
  private final Keyboard keyboard;
  private final boolean forgiving;
  private final int slipsAllowed;

  /**
   * Takes what was typed, folded like the keys.
   *
   * @param forgiving whether anything but an exact prefix fits
   */
  public Prefix(String key, Keyboard keyboard, boolean forgiving) {
    this.keyboard = keyboard;
    this.forgiving = forgiving;
    letters = new int[key.codePointCount(0, key.length())];
    plain = new int[letters.length];
    // Correcting a code, or swallowing a closing quote, would destroy what was meant.
    boolean correctable = forgiving && !key.endsWith("'") && !key.endsWith("-");
    for (int i = 0, at = 0; i < letters.length; at += Character.charCount(letters[i++])) {
      letters[i] = key.codePointAt(at);
      plain[i] = Letters.plain(letters[i]);
      correctable &= Letters.isSpelling(letters[i]);
    }
    if (!correctable || letters.length < Slips.LETTERS_FOR_ONE) {
      slipsAllowed = 0;
    } else {
      slipsAllowed = letters.length < Slips.LETTERS_FOR_TWO ? 1 : 2;
    }
  }

  public int slipsAllowed() {
    return slipsAllowed;
  }

  /**
   * The readings that take exactly this many slips, likeliest first. Their ranges may overlap.
   *
   * @param floor readings that weigh less are left out
   */
  public List<Reading> readings(KeyTrie trie, int slips, double floor) {
    Walk walk = new Walk(trie, floor);
    walk.visit(trie.root(), 0, slips, 1, false);
    walk.found.sort(null);
    return walk.found;
  }

  private final class Walk {
    private final KeyTrie trie;
    private final double floor;
    private final List<Reading> found = new ArrayList<>();

    Walk(KeyTrie trie, double floor) {
      this.trie = trie;
      this.floor = floor;
    }

    /**
     * Goes on from a node that the letters before {@code at} led to.
     *
     * @param slips how many must still be made
     * @param weight that of the slips so far
     * @param unmarked whether an accent or a sign was left out so far
     */
    void visit(Node node, int at, int slips, double weight, boolean unmarked) {
      double whole = unmarked ? weight * Slips.UNMARKED : weight;
      if ((slips == 0 ? whole : whole * Slips.LIKELIEST) < floor || (unmarked && !forgiving)) {
        return;
      }
      if (at == letters.length) {
        if (slips == 0) {
          found.add(new Reading(node.first, node.end, whole));
        }
        return;
      }
      Children children = trie.childrenOf(node);
      for (int i = children.indexOf(plain[at]); children.has(i, plain[at]); i++) {
        Node child = children.nodes[i];
        visit(child, at + 1, slips, weight, unmarked || child.letter != letters[at]);
      }
      for (int i = 0; children.hasOptional && at > 0 && i < children.plain.length; i++) {
        if (Letters.isOptional(children.plain[i])) {
          visit(children.nodes[i], at, slips, weight, true);
        }
      }
      if (slips > 0) {
        slip(node, children, at, slips - 1, weight, unmarked);
      }
    }

    private void slip(
        Node node, Children children, int at, int slips, double weight, boolean unmarked) {
      String around = keyboard.around(letters[at]);
      double extra =
          isBeside(at, at - 1, around) || isBeside(at, at + 1, around)
              ? Slips.EXTRA_NEARBY
              : Slips.STRAY;
      visit(node, at + 1, slips, weight * extra, unmarked);
      boolean isLast = at + 1 == letters.length;
      if (!isLast) {
        swap(children, at, slips, weight * Slips.SWAPPED, unmarked);
      }
      for (Node child : children.nodes) {
        visit(child, at, slips, weight * Slips.MISSING, unmarked);
        double wrong = around.indexOf(child.letter) >= 0 ? Slips.NEIGHBOUR : Slips.STRAY;
        // Reading the last letter as extra has covered all children at that weight.
        if (child.letter != letters[at] && (!isLast || wrong > extra)) {
          visit(child, at + 1, slips, weight * wrong, unmarked);
        }
      }
    }

    private boolean isBeside(int at, int other, String around) {
      return other >= 0
          && other < letters.length
          && (letters[other] == letters[at] || around.indexOf(letters[other]) >= 0);
    }

    private void swap(Children firsts, int at, int slips, double weight, boolean unmarked) {
      for (int i = firsts.indexOf(plain[at + 1]); firsts.has(i, plain[at + 1]); i++) {
        Children seconds = trie.childrenOf(firsts.nodes[i]);
        for (int j = seconds.indexOf(plain[at]); seconds.has(j, plain[at]); j++) {
          boolean exact =
              firsts.nodes[i].letter == letters[at + 1] && seconds.nodes[j].letter == letters[at];
          visit(seconds.nodes[j], at + 2, slips, weight, unmarked || !exact);
        }
      }
    }
  }
}
