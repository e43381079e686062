package dev.foreword.predict.profile;

/** Where a profile's contents are kept. One thread at a time may use it. */
public interface Store {
  /** Ends a time in which no one else may change the store. */
  interface Turn {
    void end();
  }

  /** Waits for the sole right to change the store. */
  Turn takeTurn();

  /** The contents, with any changes that others have made. */
  Contents current();

  /** Adds to the writing. It needs a turn, in which {@link #current} was called. */
  void append(Writing lesson, Receipts receipts);

  /** Replaces everything, and leaves nothing of the old contents. It needs a turn. */
  void replace(Contents contents);

  /** The size on disk, when the contents were last read or written. */
  long bytes();
}
