package dev.foreword.internal.write;

import java.util.Arrays;

/**
 * What follows one context, in order of id, as a buffer that is filled again and again. A context's
 * followers are always among those of its parent, the context without the oldest word.
 */
public final class Followers {
  public int size;
  public int[] words = {};

  /** Where each word is among the parent's followers. Under a one-word context, that is its id. */
  public int[] parentIndexes = {};

  public float[] probabilities = {};

  /** The counts that the probabilities came from, where the source has them. */
  public long[] counts = {};

  /** The weight of the parent's probabilities, for words that are not listed. */
  public float backoff = 1;

  /** The sum of the counts, or 0 if it is not known. */
  public float total;

  /** The followers of the empty context: every id. */
  public static Followers unigrams(float[] probabilities) {
    Followers all = new Followers();
    all.size = probabilities.length;
    all.words = new int[all.size];
    Arrays.setAll(all.words, id -> id);
    all.probabilities = probabilities;
    return all;
  }

  /** Sets the size. What the arrays held may be lost. */
  public void resize(int newSize) {
    size = newSize;
    if (words.length < size) {
      int capacity = size + size / 4;
      words = new int[capacity];
      parentIndexes = new int[capacity];
      probabilities = new float[capacity];
      counts = new long[capacity];
    }
  }
}
