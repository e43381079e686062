package dev.foreword.internal.parallel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The threads of one job. An executor allocates to report a failure, so it can lose the report that
 * memory has run out, and leave its caller waiting for ever. Here a failure allocates nothing.
 */
public final class WorkerGroup<T> {
  private final Thread[] threads;
  private final List<T> results;
  private @Nullable Throwable failure;

  WorkerGroup(int size, Supplier<T> job) {
    threads = new Thread[size];
    results = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      threads[i] = new Thread(() -> work(job), "foreword-worker");
      threads[i].setDaemon(true);
    }
  }

  List<T> run() {
    try {
      for (Thread thread : threads) {
        thread.start();
      }
      return await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Workers.interrupted();
    } finally {
      stopAll();
    }
  }

  private void work(Supplier<T> job) {
    try {
      finished(job.get());
    } catch (Throwable e) {
      failed(e);
    }
  }

  private synchronized void finished(T result) {
    results.add(result);
    notifyAll();
  }

  private synchronized void failed(Throwable e) {
    failure = failure == null ? e : failure;
    notifyAll();
  }

  private synchronized List<T> await() throws InterruptedException {
    while (failure == null && results.size() < threads.length) {
      wait();
    }
    if (failure == null) {
      return results;
    }
    if (failure instanceof Error error) {
      throw error;
    }
    throw failure instanceof RuntimeException known ? known : new IllegalStateException(failure);
  }

  private void stopAll() {
    for (Thread thread : threads) {
      thread.interrupt();
    }
    for (Thread thread : threads) {
      join(thread);
    }
  }

  /** Waits for the thread to end, and keeps an interrupt for later. */
  public static void join(Thread thread) {
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
