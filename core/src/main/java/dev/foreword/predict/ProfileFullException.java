package dev.foreword.predict;

import dev.foreword.ForewordException;
import dev.foreword.internal.profile.LearnedText;

/** Learning a text would take a profile past its limit. Nothing was learned, and nothing went. */
public final class ProfileFullException extends ForewordException {
  private static final long serialVersionUID = 1L;

  ProfileFullException() {
    super(
        "The text would take the profile past its "
            + LearnedText.MAX_TOKENS
            + " words and marks, so nothing was learned; learn less, or let the oldest sentences be dropped.");
  }
}
