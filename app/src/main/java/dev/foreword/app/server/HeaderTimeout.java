package dev.foreword.app.server;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Connector;

/**
 * Closes connections that take too long to bring a request. Jetty's own timeout starts again at
 * every byte, so by itself it would let a client drip headers for days.
 */
final class HeaderTimeout implements Runnable {
  private static final int LOOKS = 10;

  /** A connection's counters when it was first seen between requests, and the looks since. */
  private record Idle(long requests, long bytes, int looks) {}

  private final Connector connector;
  private final Duration patience;
  private final HttpField instance;
  private Map<EndPoint, Idle> idle = Map.of();

  HeaderTimeout(Connector connector, Duration patience, HttpField instance) {
    this.instance = instance;
    this.connector = connector;
    this.patience = patience;
  }

  /** Looks at each connection, and schedules the next look. */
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
      } else if (before.looks() < LOOKS) {
        stillIdle.put(endPoint, new Idle(requests, before.bytes(), before.looks() + 1));
      } else if (requests == 0 || connection.getBytesIn() > before.bytes()) {
        timeOut(endPoint);
      } else {
        // A client that merely kept it open could mistake a 408 for its next answer.
        endPoint.close();
      }
    }
    idle = stillIdle;
    connector.getScheduler().schedule(this, patience.dividedBy(LOOKS));
  }

  private void timeOut(EndPoint endPoint) {
    byte[] body =
        Reply.error("No whole request came in " + patience.toSeconds() + " seconds.").body();
    String head =
        "HTTP/1.1 408 Request Timeout\r\nConnection: close\r\nContent-Type: application/json\r\n"
            + (instance.getName() + ": " + instance.getValue() + "\r\n")
            + ("Content-Length: " + body.length + "\r\n\r\n");
    try {
      endPoint.flush(ByteBuffer.wrap(head.getBytes(US_ASCII)), ByteBuffer.wrap(body));
      endPoint.close();
    } catch (IOException gone) {
      endPoint.close(gone);
    }
  }
}
