package dev.foreword.internal.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foreword.ForewordException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class WorkersTest {
  private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

  @Test
  void theFirstFailureArrivesOnceEveryThreadHasEnded() {
    Error first = new OutOfMemoryError();
    AtomicInteger started = new AtomicInteger();

    assertThatThrownBy(
            () ->
                Workers.run(
                    4,
                    () -> {
                      if (started.incrementAndGet() == 4) {
                        throw first;
                      }
                      return stopSlowly();
                    }))
        .isSameAs(first);

    assertThat(threads).hasSize(3).noneMatch(Thread::isAlive);
  }

  @Test
  void interruptingTheCallerEndsEveryThread() {
    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> Workers.run(2, this::stopSlowly))
        .isInstanceOf(ForewordException.class);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(threads).hasSize(2).noneMatch(Thread::isAlive);
  }

  private Object stopSlowly() {
    threads.add(Thread.currentThread());
    while (!Thread.interrupted()) {
      LockSupport.park();
    }
    for (int i = 0; i < 5; i++) {
      LockSupport.parkNanos(20_000_000);
    }
    throw new IllegalStateException("a later failure");
  }
}
