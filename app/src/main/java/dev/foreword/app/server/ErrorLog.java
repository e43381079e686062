package dev.foreword.app.server;

import dev.foreword.ForewordException;
import java.util.function.Consumer;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** The one source of answers with status 500, so that each is logged. */
record ErrorLog(Consumer<String> log) {
  /**
   * An exception's message may quote what was typed, so the log gets only its type and location.
   */
  HttpError report(Request request, @Nullable Throwable error) {
    String kind = error == null ? "an unknown error" : kindOf(error);
    Route route = Route.at(String.valueOf(request.getHttpURI().getPath()));
    log.accept((route == null ? "A request" : route.path()) + " failed: " + kind);
    return new HttpError(
        HttpStatus.INTERNAL_SERVER_ERROR_500,
        error instanceof ForewordException
            ? String.valueOf(error.getMessage())
            : "The server failed: " + kind);
  }

  private static String kindOf(Throwable error) {
    StackTraceElement[] trace = error.getStackTrace();
    return error.getClass().getSimpleName() + (trace.length > 0 ? " at " + trace[0] : "");
  }
}
