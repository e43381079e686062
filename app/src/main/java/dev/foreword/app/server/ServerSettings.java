package dev.foreword.app.server;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where the server listens, and whom it serves.
 *
 * @param address port 0 picks a free one
 * @param origins the other origins whose pages may call it, in lower case; {@code *} for all
 * @param token the bearer token that the API requires, if any
 * @param requestTimeout the time that a client has for a request's headers, and again for its body
 */
public record ServerSettings(
    InetSocketAddress address,
    Set<String> origins,
    @Nullable String token,
    Duration requestTimeout) {
  /** Copies the set. */
  public ServerSettings {
    origins = Set.copyOf(origins);
  }
}
