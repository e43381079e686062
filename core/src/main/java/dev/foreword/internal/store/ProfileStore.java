package dev.foreword.internal.store;

import dev.foreword.internal.profile.LearnedText;
import dev.foreword.internal.profile.ProfileContents;
import dev.foreword.internal.profile.UpdateLog;

/** Where a profile's contents are kept. One thread at a time may use it. */
public interface ProfileStore {
  /** Ends a time in which no one else may change the store. */
  interface Turn {
    void end();
  }

  /** Waits for the sole right to change the store. */
  Turn takeTurn();

  /** The contents, with any changes that others have made. */
  ProfileContents current();

  /** Adds to the writing. It needs a turn, in which {@link #current} was called. */
  void append(LearnedText lesson, UpdateLog receipts);

  /** Replaces everything, and leaves nothing of the old contents. It needs a turn. */
  void replace(ProfileContents contents);

  /** The size on disk, when the contents were last read or written. */
  long bytes();
}
