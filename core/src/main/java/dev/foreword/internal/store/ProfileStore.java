package dev.foreword.internal.store;

import dev.foreword.internal.profile.LearnedText;
import dev.foreword.internal.profile.ProfileContents;
import dev.foreword.internal.profile.UpdateLog;

/** Where a profile's contents are kept. One thread at a time may use it. */
public interface ProfileStore {
  /** Keeps other processes from changing the store. */
  interface WriteLock {
    void release();
  }

  /** Waits until no other process is writing. */
  WriteLock lock();

  /** The contents, with any changes that others have made. */
  ProfileContents current();

  /** Appends text. The caller must hold the lock, and have called {@link #current} under it. */
  void append(LearnedText added, UpdateLog updates);

  /** Replaces everything, and leaves nothing of the old contents. Needs the lock. */
  void replace(ProfileContents contents);

  /** The size on disk, when the contents were last read or written. */
  long bytes();
}
