package dev.foreword.neural.internal.training;

import dev.foreword.ForewordException;
import dev.foreword.internal.error.Remedy;
import dev.foreword.internal.lstm.Net;
import dev.foreword.internal.lstm.NetShape;
import java.time.Duration;
import java.util.Optional;

/**
 * The net and batch sizes for a time budget, a corpus size and a file size limit.
 *
 * @param bytes the most that the net may take
 * @param threads how many share each batch
 * @param streams how many texts each of those reads side by side
 */
record Hyperparameters(NetShape shape, long bytes, int threads, int streams) {
  /** The length of truncated backpropagation through time, in tokens. */
  static final int BPTT_STEPS = 24;

  /** More would only make the batches too large to learn from. */
  private static final int MAX_THREADS = 32;

  private static final int MIN_WIDTH = 32;

  /** A wider net would be too slow for a key press. */
  private static final int MAX_WIDTH = 224;

  private static final int CELLS_PER_WIDTH = 4;

  /** With one thread. Most is for the widest net, its gradients, and the ranker's examples. */
  private static final long MIN_BYTES = 400_000_000;

  private static final long THREAD_BYTES = 50_000_000;

  /**
   * The matrices lie outside the heap, and a heap that was sized for a budget is smaller than it.
   */
  private static final long HEAP_ALLOWANCE = 50_000_000;

  /** As many of the threads as the budget and the heap have memory for, which is at least one. */
  static int threadsWithin(long budget, int wanted) {
    long bytes =
        Math.min(budget - HEAP_ALLOWANCE, Runtime.getRuntime().maxMemory()) + HEAP_ALLOWANCE;
    if (bytes < MIN_BYTES) {
      throw new ForewordException(
          "Training a neural part needs 400M of memory; "
              + (budget < MIN_BYTES
                  ? Remedy.SET_MEMORY + " 400M or more."
                  : "allow Java more, as in " + Remedy.HEAP_SIZE + "400m"));
    }
    return (int) Math.min(1 + (bytes - MIN_BYTES) / THREAD_BYTES, Math.min(wanted, MAX_THREADS));
  }

  /** Empty if no net fits. */
  static Optional<Hyperparameters> of(Duration time, int cores, long words, long bytes) {
    // The best number of weights grows as the root of the work, and the width as the root of that.
    double coreSeconds = time.toMillis() / 1000.0 * cores;
    double byTime = 27 * Math.pow(coreSeconds, 0.25);
    double byText = 3.4 * Math.pow((double) words, 0.25);
    int width = (int) Math.round(Math.min(byTime, byText) / 16) * 16;
    width = Math.max(MIN_WIDTH, Math.min(MAX_WIDTH, width));
    // Three quarters of the bytes are for the word embeddings.
    while (width >= MIN_WIDTH && Net.bytes(shape(width)) > bytes / 4) {
      width -= 16;
    }
    // A short text or time needs small batches, or it would give too few steps.
    double wanted = Math.min(words / 4000.0, 4 * Math.sqrt(coreSeconds) + 32);
    int allStreams = (int) Math.max(8, wanted);
    int threads = Math.min(cores, Math.max(1, allStreams / 8));
    int streams = Math.min(64, allStreams / threads);
    return width < MIN_WIDTH
        ? Optional.empty()
        : Optional.of(new Hyperparameters(shape(width), bytes, threads, streams));
  }

  private static NetShape shape(int width) {
    return new NetShape(width, CELLS_PER_WIDTH * width);
  }
}
