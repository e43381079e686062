package dev.foreword.predict;

import dev.foreword.ForewordException;

/** A profile cannot take the words that it was given. Nothing is wrong with the profile itself. */
public final class RefusedWordsException extends ForewordException {
  private static final long serialVersionUID = 1L;

  RefusedWordsException(String message) {
    super(message);
  }
}
