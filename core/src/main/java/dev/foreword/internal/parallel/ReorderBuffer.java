package dev.foreword.internal.parallel;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Takes numbered results from many threads, and passes them to one consumer in order, one at a
 * time. A thread that runs too far ahead waits, which bounds the memory held.
 */
public final class ReorderBuffer<T> {
  private final Map<Long, T> pending = new HashMap<>();
  private final int window;
  private final Consumer<T> consumer;
  private long next;

  /** At most {@code window} results wait for their turn. */
  public ReorderBuffer(int window, Consumer<T> consumer) {
    this.window = window;
    this.consumer = consumer;
  }

  /** Submits a result. The numbers count from 0, and each is used once. */
  public void put(long number, T result) {
    for (T ready = enqueue(number, result); ready != null; ready = advance()) {
      consumer.accept(ready);
    }
  }

  private synchronized @Nullable T enqueue(long number, T result) {
    try {
      while (number > next + window) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Workers.interrupted();
    }
    if (number == next) {
      return result;
    }
    pending.put(number, result);
    return null;
  }

  private synchronized @Nullable T advance() {
    notifyAll();
    return pending.remove(++next);
  }
}
