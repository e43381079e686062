package dev.foreword.app.server;

import dev.foreword.ForewordException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.function.Consumer;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.component.LifeCycle;

/** The running server. */
public final class WebServer implements AutoCloseable {
  private static final int DRAIN_MILLIS = 5000;

  /** Queries run on these threads, which come out of Jetty's pool of 200. */
  private static final int MAX_SELECTORS = 64;

  private final Server jetty = new Server();
  private final URI address;
  private final Consumer<String> log;

  /**
   * Starts serving.
   *
   * @param log gets one line for each server error, with none of the request's text
   * @throws ForewordException if the address cannot be listened on
   */
  public WebServer(Api api, ServerSettings settings, Consumer<String> log) {
    this.log = log;
    ErrorLog errors = new ErrorLog(log);
    ServerConnector connector = listen(jetty, settings);
    jetty.addConnector(connector);
    jetty.addBean(new NetworkConnectionLimit(Limits.CONNECTIONS, connector));
    jetty.setHandler(new GracefulHandler(new Router(api, settings, errors)));
    jetty.setErrorHandler(new ProtocolErrors(errors));
    jetty.setStopTimeout(DRAIN_MILLIS);
    LifeCycle.start(jetty);
    new HeaderTimeout(connector, settings.requestTimeout()).run();

    InetAddress host = settings.address().getAddress();
    String name =
        host.isAnyLocalAddress() ? "127.0.0.1" : HostPort.normalizeHost(host.getHostAddress());
    address = URI.create("http://" + name + ":" + connector.getLocalPort() + "/");
  }

  private static ServerConnector listen(Server jetty, ServerSettings settings) {
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    http.setRequestHeaderSize(Limits.HEADER_BYTES);
    int selectors = Math.min(Runtime.getRuntime().availableProcessors(), MAX_SELECTORS);
    ServerConnector connector =
        new ServerConnector(jetty, 1, selectors, new HttpConnectionFactory(http));
    InetSocketAddress address = settings.address();
    connector.setHost(address.getAddress().getHostAddress());
    connector.setPort(address.getPort());
    connector.setAcceptQueueSize(Limits.CONNECTIONS);
    // For clients that do not read their answer. HeaderTimeout and BodyReader act sooner on the
    // rest.
    connector.setIdleTimeout(3 * settings.requestTimeout().toMillis());
    try {
      connector.open();
    } catch (IOException e) {
      String cause = (e.getCause() == null ? e : e.getCause()).getMessage();
      throw new ForewordException(
          ("Cannot listen on port " + address.getPort() + " of " + address.getHostString())
              + (" (" + cause + "). Choose another --port or --host; --port 0 takes a free port."),
          e);
    }
    return connector;
  }

  /** Where this machine reaches the page. */
  public URI address() {
    return address;
  }

  /** Takes no more requests, and gives those that have begun a few seconds to finish. */
  @Override
  public void close() {
    try {
      LifeCycle.stop(jetty);
    } catch (RuntimeException e) {
      log.accept("Stopped with requests unfinished.");
    }
  }
}
