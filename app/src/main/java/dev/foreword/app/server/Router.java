package dev.foreword.app.server;

import static org.eclipse.jetty.http.HttpStatus.BAD_REQUEST_400;
import static org.eclipse.jetty.http.HttpStatus.METHOD_NOT_ALLOWED_405;
import static org.eclipse.jetty.http.HttpStatus.NOT_FOUND_404;
import static org.eclipse.jetty.http.HttpStatus.NO_CONTENT_204;
import static org.eclipse.jetty.http.HttpStatus.PAYLOAD_TOO_LARGE_413;
import static org.eclipse.jetty.http.HttpStatus.REQUEST_TIMEOUT_408;
import static org.eclipse.jetty.http.HttpStatus.SERVICE_UNAVAILABLE_503;

import dev.foreword.predict.RefusedWordsException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Checks and dispatches each request, and turns each failure into a JSON error.
 *
 * <p>A query takes less time than handing it to another thread, so it runs on the thread that read
 * it. Only the profile's routes, which wait for the disk, go to the pool.
 */
final class Router extends Handler.Abstract.NonBlocking {
  private final Api api;
  private final AccessControl access;
  private final Duration requestTimeout;
  private final ErrorLog errors;
  private final Semaphore bodyBudget = new Semaphore(Limits.BODY_BUDGET_BYTES);

  Router(Api api, ServerSettings settings, ErrorLog errors) {
    this.api = api;
    this.access = new AccessControl(settings);
    this.requestTimeout = settings.requestTimeout();
    this.errors = errors;
  }

  @Override
  public boolean handle(Request request, Response response, Callback done) {
    Exchange exchange = new Exchange(request, response, done);
    try {
      exchange.route();
    } catch (HttpError error) {
      exchange.sendError(error);
    }
    return true;
  }

  private final class Exchange {
    private final Request request;
    private final Response response;
    private final Callback done;

    Exchange(Request request, Response response, Callback done) {
      this.request = request;
      this.response = response;
      this.done = done;
    }

    void route() {
      access.checkHost(request);
      access.checkOrigin(request, response);
      String path = String.valueOf(request.getHttpURI().getPath());
      Route route = Route.at(path);
      if (route == null) {
        sendPageFile(path);
      } else if (request.getMethod().equals("OPTIONS")) {
        listMethods(route.method());
        response.setStatus(NO_CONTENT_204);
        done.succeeded();
      } else {
        checkMethod(route.method(), path);
        if (route.needsToken()) {
          access.checkToken(request, response);
        }
        new BodyReader(
                request, requestTimeout, bodyBudget, body -> dispatch(route, body), this::fail)
            .run();
      }
    }

    private void sendPageFile(String path) {
      Reply file = StaticFiles.pageFile(path);
      if (file == null) {
        throw new HttpError(
            NOT_FOUND_404, "There is nothing at " + path + ". /openapi.json lists the routes.");
      }
      checkMethod("GET", path);
      file.send(response, done);
    }

    private void checkMethod(String wanted, String path) {
      String method = request.getMethod();
      if (!wanted.equals(method.equals("HEAD") ? "GET" : method)) {
        listMethods(wanted);
        throw new HttpError(
            METHOD_NOT_ALLOWED_405, path + " takes " + wanted + ", not " + method + ".");
      }
    }

    private void listMethods(String method) {
      response.getHeaders().put(HttpHeader.ALLOW, method.equals("GET") ? "GET, HEAD" : method);
    }

    private void dispatch(Route route, byte[] body) {
      if (route.blocks()) {
        request.getComponents().getExecutor().execute(() -> answer(route, body));
      } else {
        answer(route, body);
      }
    }

    private void answer(Route route, byte[] body) {
      Reply reply;
      try {
        reply = api.answer(route, body);
      } catch (RuntimeException | VirtualMachineError failure) {
        // The second is a lack of memory, or a read from a mapped model that was truncated.
        fail(failure);
        return;
      }
      reply.send(response, done);
    }

    void fail(Throwable failure) {
      if (failure instanceof HttpError error) {
        sendError(error);
      } else if (failure instanceof RefusedWordsException) {
        sendError(new HttpError(BAD_REQUEST_400, String.valueOf(failure.getMessage())));
      } else {
        sendError(errors.report(request, failure));
      }
    }

    /**
     * Many clients read nothing until they have sent their whole body, so what is left of it is
     * thrown away after the answer, for as long as {@link HeaderTimeout} lets the connection live.
     */
    void sendError(HttpError error) {
      int status = error.status();
      if (status == REQUEST_TIMEOUT_408 || status == PAYLOAD_TOO_LARGE_413) {
        response.getHeaders().put(HttpHeader.CONNECTION, "close");
      }
      if (status == SERVICE_UNAVAILABLE_503) {
        response.getHeaders().put(HttpHeader.RETRY_AFTER, 1);
      }
      Runnable discard = () -> Content.Source.consumeAll(request, Callback.from(done::succeeded));
      Reply.error(status, String.valueOf(error.getMessage()))
          .send(response, Callback.from(discard, done::failed));
    }
  }
}
