package dev.foreword.predict.profile;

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
  public void append(Writing lesson, Receipts receipts) {
    contents.add(lesson, receipts);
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
