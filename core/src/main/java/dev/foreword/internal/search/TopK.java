package dev.foreword.internal.search;

/**
 * Keeps the best k words that it is offered. A higher score wins, and then a lower id, so ties
 * break the same way on every path.
 */
public final class TopK {
  private static final int SCAN_LIMIT = 12;

  // A heap with the worst word first, until it is sorted.
  private final int[] words;
  private final double[] scores;
  private final int[] lengths;
  private int size;

  /** The worst score, once the heap is full. */
  private double threshold = Double.NEGATIVE_INFINITY;

  /** {@code k} is at least 1. */
  public TopK(int k) {
    words = new int[k];
    scores = new double[k];
    lengths = new int[k];
  }

  /** Whether some word with this score could still get in. */
  public boolean mayAccept(double score) {
    return score >= threshold;
  }

  public boolean accepts(int word, double score) {
    return score > threshold || (score == threshold && words[0] > word);
  }

  /** Whether the word is among the last few entries. False does not prove that it is absent. */
  boolean surelyContains(int word) {
    boolean holds = false;
    for (int at = Math.max(0, size - SCAN_LIMIT); at < size; at++) {
      holds |= words[at] == word;
    }
    return holds;
  }

  /** Adds a word that {@link #accepts} and that is not in yet, with the length of its context. */
  public void add(int word, double score, int contextLength) {
    if (size == words.length) {
      siftDown(word, score, contextLength, size);
    } else {
      int at = size++;
      for (; at > 0 && !isWorse((at - 1) / 2, word, score); at = (at - 1) / 2) {
        move((at - 1) / 2, at);
      }
      put(at, word, score, contextLength);
    }
    threshold = isFull() ? scores[0] : threshold;
  }

  /** Puts the words best first, after which no more can be added. */
  public TopK sort() {
    for (int end = size - 1; end > 0; end--) {
      int word = words[end];
      double score = scores[end];
      int contextLength = lengths[end];
      move(0, end);
      siftDown(word, score, contextLength, end);
    }
    return this;
  }

  public boolean isFull() {
    return size == words.length;
  }

  public int size() {
    return size;
  }

  public int word(int rank) {
    return words[rank];
  }

  public double score(int rank) {
    return scores[rank];
  }

  public int contextLength(int rank) {
    return lengths[rank];
  }

  /** Puts a word in the place of the worst, in a heap of {@code end} entries. */
  private void siftDown(int word, double score, int contextLength, int end) {
    int at = 0;
    for (int child = 1; child < end; child = 2 * at + 1) {
      if (child + 1 < end && isWorse(child + 1, words[child], scores[child])) {
        child++;
      }
      if (!isWorse(child, word, score)) {
        break;
      }
      move(child, at);
      at = child;
    }
    put(at, word, score, contextLength);
  }

  private boolean isWorse(int at, int word, double score) {
    return scores[at] < score || (scores[at] == score && words[at] > word);
  }

  private void move(int from, int to) {
    put(to, words[from], scores[from], lengths[from]);
  }

  private void put(int at, int word, double score, int contextLength) {
    words[at] = word;
    scores[at] = score;
    lengths[at] = contextLength;
  }
}
