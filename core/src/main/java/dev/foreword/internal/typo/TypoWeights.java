package dev.foreword.internal.typo;

/**
 * The chance of each way to mistype a word, where typing it right has 1.
 *
 * <p>Searches go from fewer typos to more, and keep the first weight that they find for a word. So
 * the worst match with one typo must not fall below the best with two.
 */
public final class TypoWeights {
  /** One typo is forgiven from this many letters on. */
  public static final int LETTERS_FOR_ONE = 3;

  public static final int LETTERS_FOR_TWO = 6;

  /** Any number of accents, apostrophes and hyphens left out. It counts as no typo. */
  public static final double MISSING_DIACRITICS = 0.2;

  public static final double TRANSPOSITION = 0.002;
  public static final double OMISSION = 0.002;
  public static final double ADJACENT_KEY = 0.001;

  /** An extra letter that repeats one beside it, or whose key touches that one's. */
  public static final double ADJACENT_INSERTION = 0.0005;

  /** Any other extra or wrong letter. */
  public static final double OTHER_EDIT = 0.0001;

  /** What a typo in the first letter weighs, beside the same typo later on. */
  public static final double AT_START = 0.25;

  private static final double LIKELIEST = Math.max(TRANSPOSITION, OMISSION);

  private TypoWeights() {}

  /** The largest weight of a match with no typo, one or two. */
  public static double likeliest(int typos) {
    return typos == 0 ? 1 : typos == 1 ? LIKELIEST : LIKELIEST * LIKELIEST;
  }
}
