package dev.foreword.neural.internal.data;

import java.util.SplittableRandom;

/** Serves the training passages to any thread, in a new random order in each epoch. */
public final class PassageShuffler {
  private final TrainingData data;
  private final SplittableRandom random;
  private int[] order = {};
  private long served;

  public PassageShuffler(TrainingData data, SplittableRandom random) {
    this.data = data;
    this.random = random;
  }

  public char[] next() {
    return data.text(nextNumber());
  }

  private synchronized int nextNumber() {
    int index = (int) (served++ % data.count());
    if (index == 0) {
      order = data.shuffled(random);
    }
    return order[index];
  }

  /**
   * The dropout rate. It is 0 in the first epoch, which cannot overfit, and then rises faster the
   * shorter the text.
   */
  public float dropout() {
    double doublings = Math.log(Math.max(1, epochs())) / Math.log(2);
    return (float) Math.min(0.45, doublings * 3.6 / Math.pow((double) data.words(), 0.25));
  }

  /** The number of epochs so far, with its fraction. */
  public synchronized double epochs() {
    return (double) served / data.count();
  }
}
