package dev.foreword.app.server;

import static org.eclipse.jetty.http.HttpStatus.BAD_REQUEST_400;
import static org.eclipse.jetty.http.HttpStatus.PAYLOAD_TOO_LARGE_413;
import static org.eclipse.jetty.http.HttpStatus.REQUEST_TIMEOUT_408;
import static org.eclipse.jetty.http.HttpStatus.SERVICE_UNAVAILABLE_503;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/** Collects a request's body, within limits of size and time. A slow client holds no thread. */
final class BodyReader implements Runnable {
  private final Request request;
  private final Duration timeout;
  private final Consumer<byte[]> onBody;
  private final Semaphore budget;
  private final Consumer<Throwable> onError;
  private final AtomicInteger reserved = new AtomicInteger();
  private byte[] body = {};
  private int size;
  private Scheduler.@Nullable Task deadline;

  /** The budget has a permit for each byte, and is shared by all requests. */
  BodyReader(
      Request request,
      Duration timeout,
      Semaphore budget,
      Consumer<byte[]> onBody,
      Consumer<Throwable> onError) {
    this.budget = budget;
    this.request = request;
    this.timeout = timeout;
    this.onBody = onBody;
    this.onError = onError;
  }

  /** Takes what has arrived. Jetty calls it again when there is more. */
  @Override
  public void run() {
    try {
      if (!readAvailable()) {
        awaitMore();
        return;
      }
      cancelDeadline();
      body = size == body.length ? body : Arrays.copyOf(body, size);
    } catch (RuntimeException | OutOfMemoryError error) {
      cancelDeadline();
      release();
      onError.accept(error);
      return;
    }
    onBody.accept(body);
  }

  private boolean readAvailable() {
    checkSize(request.getLength());
    for (Content.Chunk chunk; (chunk = request.read()) != null; ) {
      if (Content.Chunk.isFailure(chunk, false)) {
        // Jetty's idle timeout, which is one second while it stops. Only the deadline counts.
        continue;
      }
      if (Content.Chunk.isFailure(chunk)) {
        throw chunk.getFailure() instanceof TimeoutException
            ? new HttpError(
                REQUEST_TIMEOUT_408,
                "The body took more than " + timeout.toSeconds() + " seconds to arrive.")
            : new HttpError(BAD_REQUEST_400, "The body is cut short, or its chunks are malformed.");
      }
      boolean last = chunk.isLast();
      try {
        int length = chunk.remaining();
        ensureCapacity(size + length);
        size += chunk.get(body, size, length);
      } finally {
        chunk.release();
      }
      if (last) {
        return true;
      }
    }
    return false;
  }

  /** A large body reserves its full size first, so a refused one takes no memory. */
  private void ensureCapacity(int needed) {
    checkSize(needed);
    if (needed <= body.length) {
      return;
    }
    int capacity;
    if (needed <= Limits.SMALL_BODY_BYTES) {
      capacity = Math.min(Math.max(needed, 2 * body.length), Limits.SMALL_BODY_BYTES);
    } else {
      capacity = request.getLength() < 0 ? Limits.BODY_BYTES : (int) request.getLength();
      if (!budget.tryAcquire(capacity)) {
        throw new HttpError(
            SERVICE_UNAVAILABLE_503,
            "The server is busy with other large requests. Try again soon.");
      }
      reserved.set(capacity);
      Request.addCompletionListener(request, failure -> release());
    }
    body = Arrays.copyOf(body, capacity);
  }

  private void release() {
    body = new byte[0];
    budget.release(reserved.getAndSet(0));
  }

  private static void checkSize(long bytes) {
    if (bytes > Limits.BODY_BYTES) {
      throw new HttpError(
          PAYLOAD_TOO_LARGE_413,
          "The body is larger than "
              + Limits.BODY_BYTES
              + " bytes. Send only the end of a long text, or learn it in parts.");
    }
  }

  private void awaitMore() {
    if (deadline == null) {
      Scheduler scheduler = request.getComponents().getScheduler();
      deadline = scheduler.schedule(() -> request.fail(new TimeoutException()), timeout);
    }
    request.demand(this);
  }

  private void cancelDeadline() {
    if (deadline != null) {
      deadline.cancel();
    }
  }
}
