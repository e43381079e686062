package dev.foreword.app.server;

import java.time.Duration;

/** What a client may ask of the server. docs/limits.md and openapi.json state these. */
final class Limits {
  static final int BODY_BYTES = 1 << 20;

  /** A body up to this size is always accepted, so that large ones cannot block typing. */
  static final int SMALL_BODY_BYTES = 16 << 10;

  /** What all the larger bodies may take together, from their first byte to their answer. */
  static final int BODY_BUDGET_BYTES = 16 << 20;

  static final int HEADER_BYTES = 32 << 10;
  static final int NESTING = 16;
  static final int SUGGESTIONS = 100;
  static final int CONNECTIONS = 1024;

  static final Duration UNDO_TIME = Duration.ofMinutes(10);
  static final int UNDO_STEPS = 100;
  static final int UNDO_USES = 500_000;

  private Limits() {}
}
