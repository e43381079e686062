package dev.foreword.internal.parallel;

import dev.foreword.ForewordException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Runs a job on several threads. The first failure interrupts the rest and reaches the caller. */
public final class Workers {
  public static final int MAX_THREADS = 1024;

  private Workers() {}

  /** Returns the number of threads that a user asked for, or refuses it. */
  public static int checkThreads(int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new ForewordException(
          "The number of threads must be from 1 to " + MAX_THREADS + ", not " + threads + ".");
    }
    return threads;
  }

  /**
   * Runs {@code job} once on each thread, and returns what the runs returned. No thread outlives
   * the call, so after a failure none still writes a file or holds memory.
   */
  public static <T> List<T> run(int threads, Supplier<T> job) {
    return new WorkerGroup<>(threads, job).run();
  }

  /**
   * Hands out the tasks 0 to {@code tasks - 1} in order. Each thread makes one state, which holds
   * its buffers and partial results, and all the states are returned.
   */
  public static <S> List<S> forEach(
      int threads, int tasks, Supplier<S> newState, ObjIntConsumer<S> task) {
    AtomicInteger next = new AtomicInteger();
    return run(
        Math.max(1, Math.min(threads, tasks)),
        () -> {
          S state = newState.get();
          for (int index = next.getAndIncrement(); index < tasks; index = next.getAndIncrement()) {
            stopIfInterrupted();
            task.accept(state, index);
          }
          return state;
        });
  }

  /** Long loops call this, so that they end when another thread has failed. */
  public static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw interrupted();
    }
  }

  /** What a job throws once its thread is interrupted. */
  public static ForewordException interrupted() {
    return new ForewordException("The job was interrupted.");
  }
}
