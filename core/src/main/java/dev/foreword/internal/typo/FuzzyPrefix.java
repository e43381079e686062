package dev.foreword.internal.typo;

import dev.foreword.internal.typo.KeyTrie.Node;
import java.util.ArrayList;
import java.util.List;

/** The typed start of a word, matched against a trie within a weighted edit distance. */
public final class FuzzyPrefix {
  private final String key;
  private final int[] letters;
  private final int[] plain;
  private final int letterSet;
  private final Keyboard keyboard;
  private final boolean fuzzy;
  private final int maxTypos;

  /**
   * Takes what was typed, folded like the keys.
   *
   * @param fuzzy whether anything but an exact prefix fits
   */
  public FuzzyPrefix(String key, Keyboard keyboard, boolean fuzzy) {
    this.key = key;
    this.keyboard = keyboard;
    this.fuzzy = fuzzy;
    letters = new int[key.codePointCount(0, key.length())];
    plain = new int[letters.length];
    letterSet = letterSet(key);
    // Correcting a code, or swallowing a closing quote, would destroy what was meant.
    boolean correctable = fuzzy && !key.endsWith("'") && !key.endsWith("-");
    for (int i = 0, at = 0; i < letters.length; at += Character.charCount(letters[i++])) {
      letters[i] = key.codePointAt(at);
      plain[i] = Diacritics.plain(letters[i]);
      correctable &= Diacritics.isSpelling(letters[i]);
    }
    if (!correctable || letters.length < TypoWeights.LETTERS_FOR_ONE) {
      maxTypos = 0;
    } else {
      maxTypos = letters.length < TypoWeights.LETTERS_FOR_TWO ? 1 : 2;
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

  public int maxTypos() {
    return maxTypos;
  }

  /** A quick test that most keys fail: each typed letter that a key lacks takes a typo. */
  public boolean mayFit(int letterSetOfKey) {
    return Integer.bitCount(letterSet & ~letterSetOfKey) <= maxTypos;
  }

  /**
   * The matches that take exactly this many typos, likeliest first. Their ranges may overlap.
   *
   * @param floor matches that weigh less are left out
   */
  public List<PrefixMatch> matches(KeyTrie trie, int typos, double floor) {
    Walk walk = new Walk(trie, floor);
    walk.visit(trie.root(), 0, typos, 1, false);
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

  /** The weight of the likeliest match that fits one word, or 0 if none reaches the floor. */
  public double weightOf(String word, double floor) {
    boolean startsAlike = !word.isEmpty() && Diacritics.plain(word.codePointAt(0)) == plain[0];
    boolean mayTypoAtStart = maxTypos > 0 && floor <= TypoWeights.likeliest(1);
    if ((startsAlike || mayTypoAtStart) && mayFit(letterSet(word))) {
      KeyTrie alone = new KeyTrie(index -> word, 0, 1);
      for (int typos = 0; typos <= maxTypos; typos++) {
        List<PrefixMatch> matches = matches(alone, typos, floor * (1 - 1e-9));
        if (!matches.isEmpty()) {
          return matches.get(0).weight();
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
     * @param typos how many must still be made
     * @param weight that of the typos so far
     * @param lacksDiacritics whether an accent or a sign was left out so far
     */
    void visit(Node node, int at, int typos, double weight, boolean lacksDiacritics) {
      if (isBelowFloor(typos, weight, lacksDiacritics)) {
        return;
      }
      if (at == letters.length) {
        if (typos == 0) {
          found.add(new PrefixMatch(node.first, node.end, whole(weight, lacksDiacritics)));
        }
        return;
      }
      for (Node child = trie.slot(node, plain[at]); child != null; child = child.next) {
        if (child.plain == plain[at] && canContinue(child, at + 1, typos)) {
          visit(child, at + 1, typos, weight, lacksDiacritics || child.letter != letters[at]);
        }
      }
      for (Node sign = trie.slot(node, Diacritics.OPTIONAL); sign != null; sign = sign.next) {
        if (sign.plain == Diacritics.OPTIONAL && at > 0 && canContinue(sign, at, typos)) {
          visit(sign, at, typos, weight, true);
        }
      }
      double before = at == 0 ? weight * TypoWeights.AT_START : weight;
      if (typos > 0 && !isBelowFloor(typos, before, lacksDiacritics)) {
        tryTypos(node, at, typos - 1, before, lacksDiacritics);
      }
    }

    private void tryTypos(Node node, int at, int typos, double weight, boolean lacksDiacritics) {
      String around = keyboard.around(letters[at]);
      boolean nearby = isBeside(at, at - 1, around) || isBeside(at, at + 1, around);
      double extra = nearby ? TypoWeights.ADJACENT_INSERTION : TypoWeights.OTHER_EDIT;
      visit(node, at + 1, typos, weight * extra, lacksDiacritics);
      boolean isLast = at + 1 == letters.length;
      if (!isLast) {
        swap(node, at, typos, weight * TypoWeights.TRANSPOSITION, lacksDiacritics);
      }
      for (int i = 0;
          i < around.length()
              && !isBelowFloor(typos, weight * TypoWeights.ADJACENT_KEY, lacksDiacritics);
          i++) {
        char meant = around.charAt(i);
        for (Node child = trie.slot(node, Diacritics.plain(meant));
            child != null;
            child = child.next) {
          if (child.letter == meant && canContinue(child, at + 1, typos)) {
            visit(child, at + 1, typos, weight * TypoWeights.ADJACENT_KEY, lacksDiacritics);
          }
        }
      }
      // Reading the last letter as extra has covered every letter in its place.
      boolean strays =
          !isLast && !isBelowFloor(typos, weight * TypoWeights.OTHER_EDIT, lacksDiacritics);
      for (Node slot : trie.slots(node)) {
        for (Node child = slot; child != null; child = child.next) {
          if (canContinue(child, at, typos)) {
            visit(child, at, typos, weight * TypoWeights.OMISSION, lacksDiacritics);
          }
          if (strays
              && canContinue(child, at + 1, typos)
              && child.letter != letters[at]
              && around.indexOf(child.letter) < 0) {
            visit(child, at + 1, typos, weight * TypoWeights.OTHER_EDIT, lacksDiacritics);
          }
        }
      }
    }

    private void swap(Node node, int at, int typos, double weight, boolean lacksDiacritics) {
      for (Node one = trie.slot(node, plain[at + 1]); one != null; one = one.next) {
        for (Node two = trie.slot(one, plain[at]); two != null; two = two.next) {
          if (one.plain == plain[at + 1] && two.plain == plain[at]) {
            boolean exact = one.letter == letters[at + 1] && two.letter == letters[at];
            visit(two, at + 2, typos, weight, lacksDiacritics || !exact);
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
    private boolean canContinue(Node node, int at, int typos) {
      return typos > 0
          || at == letters.length
          || trie.uses(node, 1L << plain[at] | 1L << Diacritics.OPTIONAL);
    }

    private boolean isBelowFloor(int typos, double weight, boolean lacksDiacritics) {
      return whole(weight, lacksDiacritics) * TypoWeights.likeliest(typos) < floor
          || (lacksDiacritics && !fuzzy);
    }

    private double whole(double weight, boolean lacksDiacritics) {
      return lacksDiacritics ? weight * TypoWeights.MISSING_DIACRITICS : weight;
    }
  }
}
