package dev.foreword.internal.filter;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Remembers which recent words a filter allows. Threads share it without a lock: entries are
 * immutable, and one that is lost is only made again.
 */
public final class CachedFilter implements Predicate<String> {
  private record Entry(String word, boolean allowed) {}

  private final @Nullable Entry[] entries = new Entry[1 << 13];
  private final Predicate<String> filter;

  public CachedFilter(Predicate<String> filter) {
    this.filter = filter;
  }

  @Override
  public boolean test(String word) {
    int slot = word.hashCode() & (entries.length - 1);
    Entry entry = entries[slot];
    if (entry == null || !entry.word().equals(word)) {
      entry = new Entry(word, filter.test(word));
      entries[slot] = entry;
    }
    return entry.allowed();
  }
}
