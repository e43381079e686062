package dev.foreword.internal.store;

import dev.foreword.internal.profile.LearnedText;
import dev.foreword.internal.profile.ProfileContents;
import dev.foreword.internal.profile.UpdateLog;

/** Contents that are never written anywhere. */
public final class MemoryStore implements ProfileStore {
  private ProfileContents contents = ProfileContents.empty();

  @Override
  public Turn takeTurn() {
    return () -> {};
  }

  @Override
  public ProfileContents current() {
    return contents;
  }

  @Override
  public void append(LearnedText lesson, UpdateLog receipts) {
    contents.add(lesson, receipts);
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
