package dev.foreword.internal.lstm;

/**
 * One step of a layer's memory cells, for training and for queries alike.
 *
 * <p>They are those of an LSTM in which one gate both forgets and admits, as in Greff and others,
 * "LSTM: A Search Space Odyssey". A cell then stays between -1 and 1, and needs no squashing.
 */
public final class LstmGates {
  // Each from -1 to 1. A gate is open by (1 + value) / 2.
  public final float[] keep;
  public final float[] show;
  public final float[] fresh;

  public LstmGates(int cells) {
    keep = new float[cells];
    show = new float[cells];
    fresh = new float[cells];
  }

  /** Takes the three from where they lie side by side. */
  public void split(float[] all) {
    int cells = keep.length;
    System.arraycopy(all, 0, keep, 0, cells);
    System.arraycopy(all, cells, show, 0, cells);
    System.arraycopy(all, 2 * cells, fresh, 0, cells);
  }

  /** Moves the memory on, in place, and gives what it shows. */
  public void step(float[] memory, float[] shown) {
    float[] keeps = keep;
    float[] shows = show;
    float[] values = fresh;
    for (int i = 0; i < memory.length; i++) {
      memory[i] = values[i] + (0.5f + 0.5f * keeps[i]) * (memory[i] - values[i]);
    }
    for (int i = 0; i < memory.length; i++) {
      shown[i] = (0.5f + 0.5f * shows[i]) * memory[i];
    }
  }
}
