package dev.foreword.neural.internal.training;

import java.time.Duration;

/** The time that a training has, from the moment that this is made. */
public final class TimeBudget {
  private final long started = System.nanoTime();
  private final Duration limit;

  TimeBudget(Duration limit) {
    this.limit = limit;
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  public double seconds() {
    return elapsed().toMillis() / 1000.0;
  }

  /** It is negative once the time is up. */
  public double secondsLeft() {
    return limit.minus(elapsed()).toMillis() / 1000.0;
  }
}
