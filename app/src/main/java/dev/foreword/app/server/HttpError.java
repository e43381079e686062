package dev.foreword.app.server;

/**
 * A request that failed, with its status. The message goes to the client alone, and names the
 * cause.
 */
final class HttpError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int status;

  HttpError(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  int status() {
    return status;
  }
}
