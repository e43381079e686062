package dev.foreword.neural.internal.data;

import java.util.SplittableRandom;

/** Hands out the pages to any thread: each once, in a random order, and then each again. */
public final class PageShuffler {
  private final TrainingData pages;
  private final SplittableRandom random;
  private int[] order = {};
  private long handedOut;

  public PageShuffler(TrainingData pages, SplittableRandom random) {
    this.pages = pages;
    this.random = random;
  }

  public char[] next() {
    return pages.text(nextNumber());
  }

  private synchronized int nextNumber() {
    int turn = (int) (handedOut++ % pages.count());
    if (turn == 0) {
      order = pages.shuffled(random);
    }
    return order[turn];
  }

  /**
   * The share of its values that the net should now drop. Text that is read for the first time
   * cannot be overfitted, and a short text is overfitted soonest.
   */
  public float dropout() {
    double doublings = Math.log(Math.max(1, passes())) / Math.log(2);
    return (float) Math.min(0.45, doublings * 3.6 / Math.pow((double) pages.words(), 0.25));
  }

  /** How many times the whole text has been read. */
  public synchronized double passes() {
    return (double) handedOut / pages.count();
  }
}
