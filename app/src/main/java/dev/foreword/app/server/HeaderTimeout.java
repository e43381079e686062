package dev.foreword.app.server;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Connector;

/**
 * Closes connections that take too long to send a request. Jetty's own timeout starts again at
 * every byte, so by itself it would let a client drip headers for days.
 */
final class HeaderTimeout implements Runnable {
  private static final int CHECKS_PER_TIMEOUT = 10;

  /** A connection's counters when it was first seen between requests, and the checks since. */
  private record Idle(long requests, long bytes, int checks) {}

  private final Connector connector;
  private final Duration timeout;
  private Map<EndPoint, Idle> idle = Map.of();

  HeaderTimeout(Connector connector, Duration timeout) {
    this.connector = connector;
    this.timeout = timeout;
  }

  /** Checks each connection, and schedules the next check. */
  @Override
  public void run() {
    Map<EndPoint, Idle> stillIdle = new HashMap<>();
    for (EndPoint endPoint : connector.getConnectedEndPoints()) {
      Connection connection = endPoint.getConnection();
      long requests = connection.getMessagesIn();
      if (requests > connection.getMessagesOut()) {
        continue;
      }
      Idle before = idle.get(endPoint);
      if (before == null || before.requests() != requests) {
        stillIdle.put(endPoint, new Idle(requests, connection.getBytesIn(), 1));
      } else if (before.checks() < CHECKS_PER_TIMEOUT) {
        stillIdle.put(endPoint, new Idle(requests, before.bytes(), before.checks() + 1));
      } else if (requests == 0 || connection.getBytesIn() > before.bytes()) {
        timeOut(endPoint);
      } else {
        // A client that merely kept it open could mistake a 408 for its next answer.
        endPoint.close();
      }
    }
    idle = stillIdle;
    connector.getScheduler().schedule(this, timeout.dividedBy(CHECKS_PER_TIMEOUT));
  }

  private void timeOut(EndPoint endPoint) {
    byte[] body =
        Reply.error(
                HttpStatus.REQUEST_TIMEOUT_408,
                "No whole request came in " + timeout.toSeconds() + " seconds.")
            .body();
    String head =
        "HTTP/1.1 408 Request Timeout\r\nConnection: close\r\nContent-Type: application/json\r\n"
            + ("Content-Length: " + body.length + "\r\n\r\n");
    try {
      endPoint.flush(ByteBuffer.wrap(head.getBytes(US_ASCII)), ByteBuffer.wrap(body));
      endPoint.close();
    } catch (IOException gone) {
      endPoint.close(gone);
    }
  }
}
