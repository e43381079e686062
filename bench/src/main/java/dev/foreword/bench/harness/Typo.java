package dev.foreword.bench.harness;

import dev.foreword.internal.typo.Keyboard;
import java.util.Random;

/** The kinds of simulated typo. */
public enum Typo {
  SWAPPED("two letters swapped"),
  MISSING("a letter missing"),
  EXTRA("any letter added"),
  NEIGHBOUR("a neighbouring key");

  private static final Keyboard KEYBOARD = new Keyboard("en");

  private final String label;

  Typo(String label) {
    this.label = label;
  }

  /** The first {@code typed} letters of a longer word from a to z, with this typo among them. */
  public String in(String word, int typed, Random random) {
    while (true) {
      int at = random.nextInt(this == SWAPPED ? typed - 1 : typed);
      char meant = word.charAt(at);
      String around = KEYBOARD.around(Character.toLowerCase(meant));
      StringBuilder mistyped = new StringBuilder(word);
      switch (this) {
        case SWAPPED -> mistyped.deleteCharAt(at).insert(at + 1, meant);
        case MISSING -> mistyped.deleteCharAt(at);
        case EXTRA -> mistyped.insert(at, (char) ('a' + random.nextInt(26)));
        case NEIGHBOUR -> mistyped.setCharAt(at, around.charAt(random.nextInt(around.length())));
      }
      // Swapping the letters of "ll" is no typo, but "aaaaaaa" allows no other.
      boolean differs = !word.regionMatches(true, 0, mistyped.toString(), 0, typed);
      if (differs
          || word.chars()
              .limit(typed)
              .allMatch(c -> Character.toLowerCase(c) == Character.toLowerCase(meant))) {
        return mistyped.substring(0, typed);
      }
    }
  }

  @Override
  public String toString() {
    return label;
  }
}
