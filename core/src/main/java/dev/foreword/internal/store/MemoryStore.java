package dev.foreword.internal.store;

import dev.foreword.internal.profile.LearnedText;
import dev.foreword.internal.profile.ProfileContents;
import dev.foreword.internal.profile.UpdateLog;

/** Contents that are never written anywhere. */
public final class MemoryStore implements ProfileStore {
  private ProfileContents contents = ProfileContents.empty();

  @Override
  public WriteLock lock() {
    return () -> {};
  }

  @Override
  public ProfileContents current() {
    return contents;
  }

  @Override
  public void append(LearnedText added, UpdateLog updates) {
    contents.add(added, updates);
  }

  @Override
  public void replace(ProfileContents contents) {
    this.contents = contents;
  }

  @Override
  public long bytes() {
    return 0;
  }
}
