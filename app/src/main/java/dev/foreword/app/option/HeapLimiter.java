package dev.foreword.app.option;

/**
 * Keeps the heap near a budget that was not known when Java started.
 *
 * <p>The library keeps its live data within three quarters of the budget. A collector with room to
 * spare would let garbage pile up beside that, so this collects whenever the heap's use has grown
 * by an eighth of the budget. An array too large to be caught between two polls makes the heap
 * itself grow, and the launcher's collector runs before that.
 */
final class HeapLimiter {
  private static final long POLL_MILLIS = 5;

  /** The launcher's young generation, which counts as the JVM's own memory. */
  private static final long YOUNG_BYTES = 16 << 20;

  private HeapLimiter() {}

  /** Returns a thread that works until it is interrupted. */
  static Thread start(long budget) {
    Thread thread = new Thread(() -> poll(budget), "heap limiter");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private static void poll(long budget) {
    long live = 0;
    try {
      while (true) {
        Thread.sleep(POLL_MILLIS);
        if (used() - live > YOUNG_BYTES + budget / 8) {
          System.gc();
          live = used();
        }
      }
    } catch (InterruptedException commandHasEnded) {
      // Nothing is left to limit.
    }
  }

  private static long used() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
