package dev.foreword.app.server;

import static org.eclipse.jetty.http.HttpStatus.BAD_REQUEST_400;
import static org.eclipse.jetty.http.HttpStatus.PAYLOAD_TOO_LARGE_413;
import static org.eclipse.jetty.http.HttpStatus.REQUEST_TIMEOUT_408;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/** Collects a request's body, within limits of size and time. A slow client holds no thread. */
final class BodyReader implements Runnable {
  private final Request request;
  private final Duration patience;
  private final Consumer<byte[]> onBody;
  private final Consumer<Refusal> onRefusal;
  private final ByteArrayOutputStream body = new ByteArrayOutputStream(0);
  private Scheduler.@Nullable Task deadline;

  BodyReader(
      Request request, Duration patience, Consumer<byte[]> onBody, Consumer<Refusal> onRefusal) {
    this.request = request;
    this.patience = patience;
    this.onBody = onBody;
    this.onRefusal = onRefusal;
  }

  /** Takes what has arrived. Jetty calls it again when there is more. */
  @Override
  public void run() {
    try {
      if (!readAvailable()) {
        awaitMore();
        return;
      }
    } catch (Refusal refusal) {
      cancelDeadline();
      onRefusal.accept(refusal);
      return;
    }
    cancelDeadline();
    onBody.accept(body.toByteArray());
  }

  private boolean readAvailable() {
    checkSize(request.getLength());
    for (Content.Chunk chunk; (chunk = request.read()) != null; ) {
      if (Content.Chunk.isFailure(chunk)) {
        throw chunk.getFailure() instanceof TimeoutException
            ? new Refusal(
                REQUEST_TIMEOUT_408,
                "The body took more than " + patience.toSeconds() + " seconds to arrive.")
            : new Refusal(BAD_REQUEST_400, "The body is cut short, or its chunks are malformed.");
      }
      body.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
      boolean last = chunk.isLast();
      chunk.release();
      checkSize(body.size());
      if (last) {
        return true;
      }
    }
    return false;
  }

  private static void checkSize(long bytes) {
    if (bytes > Limits.BODY_BYTES) {
      throw new Refusal(
          PAYLOAD_TOO_LARGE_413,
          "The body is larger than "
              + Limits.BODY_BYTES
              + " bytes. Send only the end of a long text, or learn it in parts.");
    }
  }

  private void awaitMore() {
    if (deadline == null) {
      Scheduler scheduler = request.getComponents().getScheduler();
      deadline = scheduler.schedule(() -> request.fail(new TimeoutException()), patience);
    }
    request.demand(this);
  }

  private void cancelDeadline() {
    if (deadline != null) {
      deadline.cancel();
    }
  }
}
