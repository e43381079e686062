package dev.foreword.internal.typo;

import dev.foreword.internal.typo.KeyTrie.Node;
import java.util.ArrayList;
import java.util.List;

/** The typed start of a word, and the words that it may stand for. */
public final class FuzzyPrefix {
  private final String key;
  private final int[] letters;
  private final int[] plain;
  private final int letterSet;
  private final Keyboard keyboard;
  private final boolean forgiving;
  private final int slipsAllowed;

  /**
   * Takes what was typed, folded like the keys.
   *
   * @param forgiving whether anything but an exact prefix fits
   */
  public FuzzyPrefix(String key, Keyboard keyboard, boolean forgiving) {
    this.key = key;
    this.keyboard = keyboard;
    this.forgiving = forgiving;
    letters = new int[key.codePointCount(0, key.length())];
    plain = new int[letters.length];
    letterSet = letterSet(key);
    // Correcting a code, or swallowing a closing quote, would destroy what was meant.
    boolean correctable = forgiving && !key.endsWith("'") && !key.endsWith("-");
    for (int i = 0, at = 0; i < letters.length; at += Character.charCount(letters[i++])) {
      letters[i] = key.codePointAt(at);
      plain[i] = Diacritics.plain(letters[i]);
      correctable &= Diacritics.isSpelling(letters[i]);
    }
    if (!correctable || letters.length < TypoWeights.LETTERS_FOR_ONE) {
      slipsAllowed = 0;
    } else {
      slipsAllowed = letters.length < TypoWeights.LETTERS_FOR_TWO ? 1 : 2;
    }
  }

  /** A bit for each of a key's plain letters, which some letters share. */
  public static int letterSet(String key) {
    int set = 0;
    for (int at = 0, letter; at < key.length(); at += Character.charCount(letter)) {
      letter = key.codePointAt(at);
      set |= 1 << Diacritics.plain(letter);
    }
    return set;
  }

  public int slipsAllowed() {
    return slipsAllowed;
  }

  /** A quick test that most keys fail: each typed letter that a key lacks takes a slip. */
  public boolean mayFit(int letterSetOfKey) {
    return Integer.bitCount(letterSet & ~letterSetOfKey) <= slipsAllowed;
  }

  /**
   * The readings that take exactly this many slips, likeliest first. Their ranges may overlap.
   *
   * @param floor readings that weigh less are left out
   */
  public List<PrefixMatch> readings(KeyTrie trie, int slips, double floor) {
    Walk walk = new Walk(trie, floor);
    walk.visit(trie.root(), 0, slips, 1, false);
    walk.found.sort(null);
    return walk.found;
  }

  /** The keys that start with exactly what was typed. */
  public PrefixMatch exact(KeyTrie trie) {
    Node node = trie.root();
    for (int at = 0; node != null && at < letters.length; at++) {
      node = trie.slot(node, plain[at]);
      while (node != null && node.letter != letters[at]) {
        node = node.next;
      }
    }
    return node == null ? new PrefixMatch(0, 0, 1) : new PrefixMatch(node.first, node.end, 1);
  }

  /** Whether the word starts with exactly what was typed. */
  public boolean starts(String word) {
    return word.startsWith(key);
  }

  /** The weight of the likeliest reading that fits one word, or 0 if none reaches the floor. */
  public double weightOf(String word, double floor) {
    boolean startsAlike = !word.isEmpty() && Diacritics.plain(word.codePointAt(0)) == plain[0];
    boolean maySlipAtStart = slipsAllowed > 0 && floor <= TypoWeights.likeliest(1);
    if ((startsAlike || maySlipAtStart) && mayFit(letterSet(word))) {
      KeyTrie alone = new KeyTrie(index -> word, 0, 1);
      for (int slips = 0; slips <= slipsAllowed; slips++) {
        List<PrefixMatch> readings = readings(alone, slips, floor * (1 - 1e-9));
        if (!readings.isEmpty()) {
          return readings.get(0).weight();
        }
      }
    }
    return 0;
  }

  private final class Walk {
    private final KeyTrie trie;
    private final double floor;
    private final List<PrefixMatch> found = new ArrayList<>();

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
      if (isHopeless(slips, weight, unmarked)) {
        return;
      }
      if (at == letters.length) {
        if (slips == 0) {
          found.add(new PrefixMatch(node.first, node.end, whole(weight, unmarked)));
        }
        return;
      }
      for (Node child = trie.slot(node, plain[at]); child != null; child = child.next) {
        if (child.plain == plain[at] && leadsOn(child, at + 1, slips)) {
          visit(child, at + 1, slips, weight, unmarked || child.letter != letters[at]);
        }
      }
      for (Node sign = trie.slot(node, Diacritics.OPTIONAL); sign != null; sign = sign.next) {
        if (sign.plain == Diacritics.OPTIONAL && at > 0 && leadsOn(sign, at, slips)) {
          visit(sign, at, slips, weight, true);
        }
      }
      double before = at == 0 ? weight * TypoWeights.AT_START : weight;
      if (slips > 0 && !isHopeless(slips, before, unmarked)) {
        slip(node, at, slips - 1, before, unmarked);
      }
    }

    private void slip(Node node, int at, int slips, double weight, boolean unmarked) {
      String around = keyboard.around(letters[at]);
      boolean nearby = isBeside(at, at - 1, around) || isBeside(at, at + 1, around);
      double extra = nearby ? TypoWeights.EXTRA_NEARBY : TypoWeights.STRAY;
      visit(node, at + 1, slips, weight * extra, unmarked);
      boolean isLast = at + 1 == letters.length;
      if (!isLast) {
        swap(node, at, slips, weight * TypoWeights.SWAPPED, unmarked);
      }
      for (int i = 0;
          i < around.length() && !isHopeless(slips, weight * TypoWeights.NEIGHBOUR, unmarked);
          i++) {
        char meant = around.charAt(i);
        for (Node child = trie.slot(node, Diacritics.plain(meant));
            child != null;
            child = child.next) {
          if (child.letter == meant && leadsOn(child, at + 1, slips)) {
            visit(child, at + 1, slips, weight * TypoWeights.NEIGHBOUR, unmarked);
          }
        }
      }
      // Reading the last letter as extra has covered every letter in its place.
      boolean strays = !isLast && !isHopeless(slips, weight * TypoWeights.STRAY, unmarked);
      for (Node slot : trie.slots(node)) {
        for (Node child = slot; child != null; child = child.next) {
          if (leadsOn(child, at, slips)) {
            visit(child, at, slips, weight * TypoWeights.MISSING, unmarked);
          }
          if (strays
              && leadsOn(child, at + 1, slips)
              && child.letter != letters[at]
              && around.indexOf(child.letter) < 0) {
            visit(child, at + 1, slips, weight * TypoWeights.STRAY, unmarked);
          }
        }
      }
    }

    private void swap(Node node, int at, int slips, double weight, boolean unmarked) {
      for (Node one = trie.slot(node, plain[at + 1]); one != null; one = one.next) {
        for (Node two = trie.slot(one, plain[at]); two != null; two = two.next) {
          if (one.plain == plain[at + 1] && two.plain == plain[at]) {
            boolean exact = one.letter == letters[at + 1] && two.letter == letters[at];
            visit(two, at + 2, slips, weight, unmarked || !exact);
          }
        }
      }
    }

    private boolean isBeside(int at, int other, String around) {
      return other >= 0
          && other < letters.length
          && (letters[other] == letters[at] || around.indexOf(letters[other]) >= 0);
    }

    /** Spares the call for a dead end, which most nodes are. */
    private boolean leadsOn(Node node, int at, int slips) {
      return slips > 0
          || at == letters.length
          || trie.uses(node, 1L << plain[at] | 1L << Diacritics.OPTIONAL);
    }

    private boolean isHopeless(int slips, double weight, boolean unmarked) {
      return whole(weight, unmarked) * TypoWeights.likeliest(slips) < floor
          || (unmarked && !forgiving);
    }

    private double whole(double weight, boolean unmarked) {
      return unmarked ? weight * TypoWeights.UNMARKED : weight;
    }
  }
}
