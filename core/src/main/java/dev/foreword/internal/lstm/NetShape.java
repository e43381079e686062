package dev.foreword.internal.lstm;

/**
 * The size of a net. Both are multiples of 4.
 *
 * @param width the size of an embedding, and of the projected output
 * @param cells the size of the cell state and of the hidden state
 */
public record NetShape(int width, int cells) {
  /** A forget gate, an output gate and a candidate for each cell. */
  public static final int GATES = 3;

  public int gates() {
    return GATES * cells;
  }

  /** The number of weights outside the embeddings. A time step uses each once. */
  public long stepWeights() {
    return (2L * width + 1) * gates() + (long) width * cells;
  }
}
