package dev.foreword;

import org.jspecify.annotations.Nullable;

/**
 * A job failed for a reason that its user can act on. The message is one line, fit to show as it
 * is: it gives the bad value, the likely cause and the way out.
 */
public class ForewordException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public ForewordException(String message) {
    super(message);
  }

  public ForewordException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
