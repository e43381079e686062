package dev.foreword.work;

import dev.foreword.ForewordException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** Runs a job on several threads. The first failure interrupts the rest and reaches the caller. */
public final class Workers {
  private static final int MAX_THREADS = 1024;

  private Workers() {}

  /** Returns the number of threads that a user asked for, or refuses it. */
  public static int checkThreads(int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new ForewordException(
          "The number of threads must be from 1 to " + MAX_THREADS + ", not " + threads + ".");
    }
    return threads;
  }

  /** Runs {@code job} once on each thread, and returns what the runs returned. */
  public static <T> List<T> run(int threads, Supplier<T> job) {
    ExecutorService pool = Executors.newFixedThreadPool(threads, Workers::daemon);
    try {
      ExecutorCompletionService<T> finished = new ExecutorCompletionService<>(pool);
      List<Future<T>> runs = new ArrayList<>();
      while (runs.size() < threads) {
        runs.add(finished.submit(job::get));
      }
      List<T> results = new ArrayList<>();
      while (results.size() < threads) {
        results.add(finished.take().get());
      }
      return results;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw interrupted();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      pool.shutdownNow();
    }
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

  static ForewordException interrupted() {
    return new ForewordException("The job was interrupted.");
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "foreword-worker");
    thread.setDaemon(true);
    return thread;
  }
}
