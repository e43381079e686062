package dev.foreword.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.eclipse.jetty.http.HttpStatus.FORBIDDEN_403;
import static org.eclipse.jetty.http.HttpStatus.UNAUTHORIZED_401;

import java.security.MessageDigest;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.jspecify.annotations.Nullable;

/** Decides who is served, by the Host, the Origin and the token. */
final class AccessControl {
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[(::1|0:0:0:0:0:0:0:1)]");
  private static final String BEARER = "Bearer ";

  private final boolean loopback;
  private final String ownHost;
  private final Set<String> origins;
  private final byte @Nullable [] token;

  AccessControl(ServerSettings settings) {
    loopback = settings.address().getAddress().isLoopbackAddress();
    ownHost = settings.address().getHostString();
    origins = settings.origins();
    token = settings.token() == null ? null : settings.token().getBytes(UTF_8);
  }

  /** Stops DNS rebinding, in which a web page points its own name at loopback. */
  void checkHost(Request request) {
    String host = request.getHttpURI().getHost();
    if (loopback
        && host != null
        && !host.equalsIgnoreCase(ownHost)
        && !LOOPBACK.matcher(host).matches()) {
      throw new HttpError(
          FORBIDDEN_403,
          "The Host '"
              + host
              + "' is not this machine. Use localhost or 127.0.0.1, or start the server with --host.");
    }
  }

  /**
   * Stops cross-site request forgery. Browsers send a form's POST with no preflight, so leaving out
   * the CORS headers would not protect the profile.
   */
  void checkOrigin(Request request, Response response) {
    String origin = request.getHeaders().get(HttpHeader.ORIGIN);
    if (origin == null) {
      return;
    }
    // A proxy in front may have added TLS.
    String host = request.getHeaders().get(HttpHeader.HOST);
    if (origin.equalsIgnoreCase("http://" + host) || origin.equalsIgnoreCase("https://" + host)) {
      return;
    }
    if (!origins.contains(origin) && !origins.contains("*")) {
      throw new HttpError(
          FORBIDDEN_403,
          "Pages from '"
              + origin
              + "' may not call this server. Start it with --allow-origin to let them.");
    }
    HttpFields.Mutable headers = response.getHeaders();
    headers.put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    headers.put(HttpHeader.VARY, "Origin");
    if (request.getMethod().equals("OPTIONS")) {
      headers.put(HttpHeader.ACCESS_CONTROL_ALLOW_METHODS, "GET, POST");
      headers.put(HttpHeader.ACCESS_CONTROL_ALLOW_HEADERS, "Authorization, Content-Type");
      headers.put(HttpHeader.ACCESS_CONTROL_MAX_AGE, 600);
    }
  }

  void checkToken(Request request, Response response) {
    if (token == null) {
      return;
    }
    String given = request.getHeaders().get(HttpHeader.AUTHORIZATION);
    if (given == null
        || !given.regionMatches(true, 0, BEARER, 0, BEARER.length())
        || !MessageDigest.isEqual(given.substring(BEARER.length()).getBytes(UTF_8), token)) {
      response.getHeaders().put(HttpHeader.WWW_AUTHENTICATE, "Bearer");
      throw new HttpError(
          UNAUTHORIZED_401,
          "The token is missing or wrong. Send it as 'Authorization: Bearer TOKEN'.");
    }
  }
}
