package dev.foreword.neural.internal.training;

import java.time.Duration;

/** A time limit, counted from construction. */
final class TimeBudget {
  private final long started = System.nanoTime();
  private final Duration limit;

  TimeBudget(Duration limit) {
    this.limit = limit;
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  double seconds() {
    return elapsed().toMillis() / 1000.0;
  }

  /** It is negative once the time is up. */
  double secondsLeft() {
    return limit.minus(elapsed()).toMillis() / 1000.0;
  }
}
