package dev.foreword.app.command;

import java.util.concurrent.CountDownLatch;

/** Lets a command wait for Ctrl-C or SIGTERM, and holds the JVM's exit until it has cleaned up. */
public final class StopSignal implements AutoCloseable {
  private final CountDownLatch signalled = new CountDownLatch(1);
  private final CountDownLatch cleanedUp = new CountDownLatch(1);

  /** Starts listening. A signal before this ends the JVM at once. */
  public void listen() {
    Runnable hook =
        () -> {
          signalled.countDown();
          await(cleanedUp);
        };
    Runtime.getRuntime().addShutdownHook(new Thread(hook, "stop"));
  }

  public boolean isReceived() {
    return signalled.getCount() == 0;
  }

  /** Returns at the signal, or when the thread is interrupted. */
  public void await() {
    await(signalled);
  }

  private static void await(CountDownLatch latch) {
    try {
      latch.await();
    } catch (InterruptedException e) {
      // It asks for the same stop. Left set, the flag would abort the saving that follows.
    }
  }

  @Override
  public void close() {
    cleanedUp.countDown();
  }
}
