package dev.foreword.internal.typo;

/**
 * The chance of each way to mistype a word, where typing it right has 1.
 *
 * <p>Searches go from fewer slips to more, and keep the first weight that they find for a word. So
 * the worst reading with one slip must not fall below the best with two.
 */
public final class TypoWeights {
  /** One slip is forgiven from this many letters on. */
  public static final int LETTERS_FOR_ONE = 3;

  public static final int LETTERS_FOR_TWO = 6;

  /** Any number of accents, apostrophes and hyphens left out. It counts as no slip. */
  public static final double UNMARKED = 0.2;

  public static final double SWAPPED = 0.002;
  public static final double MISSING = 0.002;
  public static final double NEIGHBOUR = 0.001;

  /** An extra letter that repeats one beside it, or whose key touches that one's. */
  public static final double EXTRA_NEARBY = 0.0005;

  /** Any other extra or wrong letter. */
  public static final double STRAY = 0.0001;

  /** What a slip in the first letter weighs, beside the same slip later on. */
  public static final double AT_START = 0.25;

  private static final double LIKELIEST = Math.max(SWAPPED, MISSING);

  private TypoWeights() {}

  /** The largest weight of a reading with no slip, one or two. */
  public static double likeliest(int slips) {
    return slips == 0 ? 1 : slips == 1 ? LIKELIEST : LIKELIEST * LIKELIEST;
  }
}
