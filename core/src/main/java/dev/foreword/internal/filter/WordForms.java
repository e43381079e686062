package dev.foreword.internal.filter;

import java.util.List;
import java.util.Set;

/** How one language inflects a word and builds common compounds from it. */
final class WordForms {
  private static final String VOWELS = "aeiouy";

  /** Shorter words are inflected, but too many unrelated words would pass as their compounds. */
  private static final int SHORTEST_IN_COMPOUND = 3;

  private final Ending[] endings;
  private final Affixes before;
  private final Affixes after;

  /**
   * Takes the endings, and the words that come before and after another in a compound. An ending is
   * written {@code s} (added), {@code y>ies} (replaces) or {@code +ed} (added, and doubles the last
   * consonant of a short word).
   */
  WordForms(List<String> endings, List<String> before, List<String> after) {
    this.endings = new Ending[endings.size()];
    for (int i = 0; i < this.endings.length; i++) {
      this.endings[i] = new Ending(endings.get(i));
    }
    this.before = Affixes.beginnings(before);
    this.after = Affixes.ends(after);
  }

  /** Tells whether the word is one of the stems, with or without an ending. */
  boolean isInflection(String word, Set<String> stems) {
    if (stems.contains(word)) {
      return true;
    }
    char last = word.isEmpty() ? 0 : word.charAt(word.length() - 1);
    for (Ending ending : endings) {
      if (ending.mayEndIn(last) && word.endsWith(ending.added) && ending.leadsBackTo(word, stems)) {
        return true;
      }
    }
    return false;
  }

  /** Tells whether the word is one of the stems, joined to a word that often makes compounds. */
  boolean isCompound(String word, Set<String> stems) {
    int room = word.length() - SHORTEST_IN_COMPOUND;
    for (String first : before.candidates(word)) {
      if (first.length() <= room
          && word.startsWith(first)
          && isInflection(word.substring(first.length()), stems)) {
        return true;
      }
    }
    for (String last : after.candidates(word)) {
      if (last.length() <= room
          && word.endsWith(last)
          && stems.contains(word.substring(0, word.length() - last.length()))) {
        return true;
      }
    }
    return false;
  }

  private static final class Ending {
    final String removed;
    final String added;
    final boolean doubles;

    /** The last letter that it adds, or 0. */
    private final char lastAdded;

    Ending(String rule) {
      int arrow = rule.indexOf('>');
      doubles = rule.charAt(0) == '+';
      removed = arrow < 0 ? "" : rule.substring(0, arrow);
      added = rule.substring(doubles ? 1 : arrow + 1);
      lastAdded = added.isEmpty() ? 0 : added.charAt(added.length() - 1);
    }

    boolean mayEndIn(char letter) {
      return lastAdded == letter || lastAdded == 0;
    }

    boolean leadsBackTo(String word, Set<String> stems) {
      String head = word.substring(0, word.length() - added.length());
      int last = head.length() - 1;
      if (last < 1 || (last == 1 && firstVowel(head) < 0)) {
        return false; // "thing" is no form of "the".
      }
      if (!doubles) {
        String stem = head.concat(removed);
        // "assess" is no form of "asses".
        return stems.contains(stem) && !(added.equals("s") && stem.endsWith("s"));
      }
      if (stems.contains(head)) {
        return !isShort(head); // "spiced" is no form of "spic".
      }
      return head.charAt(last) == head.charAt(last - 1) && stems.contains(head.substring(0, last));
    }

    /** One syllable that ends in one vowel and one consonant. */
    private static boolean isShort(String stem) {
      int last = stem.length() - 1;
      return firstVowel(stem) == last - 1 && "aeiouwxy".indexOf(stem.charAt(last)) < 0;
    }

    private static int firstVowel(String word) {
      for (int i = 0; i < word.length(); i++) {
        if (VOWELS.indexOf(word.charAt(i)) >= 0) {
          return i;
        }
      }
      return -1;
    }
  }
}
