package dev.foreword.internal.rank;

import org.jspecify.annotations.Nullable;

/**
 * A string for each of a model's ids, in pages that take no memory until they are used. Threads
 * share it without a lock, so what one has put may be missing for another.
 */
final class StringPages {
  private static final int PAGE_BITS = 10;
  private static final int PAGE = 1 << PAGE_BITS;

  private final @Nullable String[][] pages;

  StringPages(int ids) {
    pages = new @Nullable String[(ids >>> PAGE_BITS) + 1][];
  }

  @Nullable String get(int id) {
    @Nullable String[] page = pages[id >>> PAGE_BITS];
    return page == null ? null : page[id & (PAGE - 1)];
  }

  /** Returns the text. */
  String put(int id, String text) {
    @Nullable String[] page = pages[id >>> PAGE_BITS];
    if (page == null) {
      page = new @Nullable String[PAGE];
      pages[id >>> PAGE_BITS] = page;
    }
    page[id & (PAGE - 1)] = text;
    return text;
  }
}
