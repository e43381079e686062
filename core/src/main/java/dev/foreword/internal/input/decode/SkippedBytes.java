package dev.foreword.internal.input.decode;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;

/** Counts dropped bytes by file, so that reading a file again does not count them again. */
public final class SkippedBytes {
  private final Map<String, Long> byFile = new ConcurrentHashMap<>();

  /** Takes a reader's running total. */
  public LongConsumer counterFor(String file) {
    return total -> byFile.merge(file, total, Math::max);
  }

  public long total() {
    return byFile.values().stream().mapToLong(Long::longValue).sum();
  }
}
