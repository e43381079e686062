package dev.foreword.neural;

import java.time.Duration;

/** The time that a training has, from the moment that this is made. */
final class Clock {
  private final long started = System.nanoTime();
  private final Duration limit;

  Clock(Duration limit) {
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
