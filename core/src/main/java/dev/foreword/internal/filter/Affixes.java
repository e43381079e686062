package dev.foreword.internal.filter;

import java.util.Arrays;
import java.util.List;

/** Prefixes or suffixes, in buckets by their first or last letter. */
final class Affixes {
  private static final int BUCKETS = 32;
  private static final String[] NONE = {};

  private final String[][] byLetter = new String[BUCKETS][];
  private final boolean atStart;

  private Affixes(List<String> affixes, boolean atStart) {
    this.atStart = atStart;
    Arrays.fill(byLetter, NONE);
    for (String affix : affixes) {
      String[] more = Arrays.copyOf(candidates(affix), candidates(affix).length + 1);
      more[more.length - 1] = affix;
      byLetter[bucket(affix)] = more;
    }
  }

  static Affixes beginnings(List<String> affixes) {
    return new Affixes(affixes, true);
  }

  static Affixes ends(List<String> affixes) {
    return new Affixes(affixes, false);
  }

  /** The affixes that the word may have. */
  String[] candidates(String word) {
    return word.isEmpty() ? NONE : byLetter[bucket(word)];
  }

  private int bucket(String word) {
    return word.charAt(atStart ? 0 : word.length() - 1) % BUCKETS;
  }
}
