package dev.foreword.predict.profile;

import java.nio.ByteBuffer;

/** Contents that are never written anywhere. */
public final class MemoryStore implements Store {
  private Contents contents = Contents.empty();

  @Override
  public Turn takeTurn() {
    return () -> {};
  }

  @Override
  public Contents current() {
    return contents;
  }

  @Override
  public void append(Writing lesson) {
    contents.writing().read(ByteBuffer.wrap(lesson.recordAfter(contents.writing())));
  }

  @Override
  public void replace(Contents contents) {
    this.contents = contents;
  }

  @Override
  public long bytes() {
    return 0;
  }
}
