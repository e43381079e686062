package dev.foreword.app.server;

import static org.eclipse.jetty.http.HttpStatus.BAD_REQUEST_400;
import static org.eclipse.jetty.http.HttpStatus.INTERNAL_SERVER_ERROR_500;
import static org.eclipse.jetty.http.HttpStatus.METHOD_NOT_ALLOWED_405;
import static org.eclipse.jetty.http.HttpStatus.NOT_FOUND_404;
import static org.eclipse.jetty.http.HttpStatus.NO_CONTENT_204;
import static org.eclipse.jetty.http.HttpStatus.OK_200;
import static org.eclipse.jetty.http.HttpStatus.PAYLOAD_TOO_LARGE_413;
import static org.eclipse.jetty.http.HttpStatus.REQUEST_TIMEOUT_408;

import dev.foreword.ForewordException;
import dev.foreword.predict.RefusedWordsException;
import java.time.Duration;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Takes each request through the gate to its answer, and turns each failure into a JSON error.
 *
 * <p>A query takes less time than handing it to another thread, so it runs on the thread that read
 * it. Only the profile's routes, which wait for the disk, go to the pool.
 */
final class Router extends Handler.Abstract.NonBlocking {
  private final Api api;
  private final Gate gate;
  private final HttpField instance;
  private final Duration patience;
  private final Consumer<String> log;

  Router(Api api, Settings settings, HttpField instance, Consumer<String> log) {
    this.instance = instance;
    this.api = api;
    this.gate = new Gate(settings);
    this.patience = settings.patience();
    this.log = log;
  }

  @Override
  public boolean handle(Request request, Response response, Callback done) {
    response.getHeaders().put(instance);
    Exchange exchange = new Exchange(request, response, done);
    try {
      exchange.route();
    } catch (Refusal refusal) {
      exchange.refuse(refusal);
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
      gate.checkHost(request);
      gate.checkOrigin(request, response);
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
          gate.checkToken(request, response);
        }
        new BodyReader(request, patience, body -> dispatch(route, body), this::refuse).run();
      }
    }

    private void sendPageFile(String path) {
      Reply file = StaticFiles.pageFile(path);
      if (file == null) {
        throw new Refusal(
            NOT_FOUND_404, "There is nothing at " + path + ". /openapi.json lists the routes.");
      }
      checkMethod("GET", path);
      file.send(OK_200, response, done);
    }

    private void checkMethod(String wanted, String path) {
      String method = request.getMethod();
      if (!wanted.equals(method.equals("HEAD") ? "GET" : method)) {
        listMethods(wanted);
        throw new Refusal(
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
      } catch (Refusal refusal) {
        refuse(refusal);
        return;
      } catch (RefusedWordsException e) {
        refuse(new Refusal(BAD_REQUEST_400, String.valueOf(e.getMessage())));
        return;
      } catch (RuntimeException | OutOfMemoryError | InternalError fault) {
        // The last is what a read gives once the mapped model has been cut short.
        refuse(report(fault));
        return;
      }
      reply.send(OK_200, response, done);
    }

    /** A fault's message may quote what was typed, so the log gets only its kind and its place. */
    private Refusal report(Throwable fault) {
      StackTraceElement[] trace = fault.getStackTrace();
      String kind = fault.getClass().getSimpleName() + (trace.length > 0 ? " at " + trace[0] : "");
      log.accept(request.getHttpURI().getPath() + " failed: " + kind);
      return new Refusal(
          INTERNAL_SERVER_ERROR_500,
          fault instanceof ForewordException
              ? String.valueOf(fault.getMessage())
              : "The server failed: " + kind);
    }

    /**
     * Many clients read nothing until they have sent their whole body, so what is left of it is
     * thrown away after the answer, for as long as {@link IdleWatch} lets the connection live.
     */
    void refuse(Refusal refusal) {
      int status = refusal.status();
      if (status == REQUEST_TIMEOUT_408 || status == PAYLOAD_TOO_LARGE_413) {
        response.getHeaders().put(HttpHeader.CONNECTION, "close");
      }
      Runnable discard = () -> Content.Source.consumeAll(request, Callback.from(done::succeeded));
      Reply.error(String.valueOf(refusal.getMessage()))
          .send(status, response, Callback.from(discard, done::failed));
    }
  }
}
