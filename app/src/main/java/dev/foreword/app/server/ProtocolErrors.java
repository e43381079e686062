package dev.foreword.app.server;

import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;

/** Sends as JSON the errors that Jetty finds before a request reaches the router. */
final class ProtocolErrors implements Request.Handler {
  private final ErrorLog errors;

  ProtocolErrors(ErrorLog errors) {
    this.errors = errors;
  }

  @Override
  public boolean handle(Request request, Response response, Callback done) {
    int status = response.getStatus();
    if (status == HttpStatus.HTTP_VERSION_NOT_SUPPORTED_505
        || status == HttpStatus.NOT_IMPLEMENTED_501) {
      status = HttpStatus.BAD_REQUEST_400;
    }
    String message =
        switch (status) {
          case HttpStatus.SERVICE_UNAVAILABLE_503 -> "The server is stopping.";
          case HttpStatus.INTERNAL_SERVER_ERROR_500 ->
              String.valueOf(
                  errors
                      .report(
                          request, (Throwable) request.getAttribute(ErrorHandler.ERROR_EXCEPTION))
                      .getMessage());
          case HttpStatus.URI_TOO_LONG_414, HttpStatus.REQUEST_HEADER_FIELDS_TOO_LARGE_431 ->
              "The address and headers are larger than " + Limits.HEADER_BYTES + " bytes.";
          default ->
              "The request is not valid HTTP/1.1: "
                  + request.getAttribute(ErrorHandler.ERROR_MESSAGE)
                  + ".";
        };
    Reply.error(status, message).send(response, done);
    return true;
  }
}
