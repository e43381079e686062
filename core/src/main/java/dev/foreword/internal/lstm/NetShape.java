package dev.foreword.internal.lstm;

/**
 * The size of a net. Both are multiples of 4.
 *
 * @param width the length of a word's vector, and of the net's output
 * @param cells how many values it remembers
 */
public record NetShape(int width, int cells) {
  /** Each cell has a gate that keeps, a gate that shows, and a new value. */
  public static final int GATES = 3;

  public int gates() {
    return GATES * cells;
  }

  /** The weights outside the table of words, each of which is used once for every token. */
  public long stepWeights() {
    return (2L * width + 1) * gates() + (long) width * cells;
  }
}
