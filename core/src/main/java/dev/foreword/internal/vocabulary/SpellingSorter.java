package dev.foreword.internal.vocabulary;

import dev.foreword.internal.sort.RecordSorter;
import dev.foreword.internal.spill.PageReader;
import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * Sorts spellings in memory, once. They are serialised, which spares the garbage collector millions
 * of objects, and a radix sort by their sort prefixes leaves few to compare.
 */
final class SpellingSorter {
  private static final int HALF_BITS = (Term.SORT_PREFIX_BITS + 1) / 2;
  private static final int HALF_MASK = (1 << HALF_BITS) - 1;
  private static final int BATCH = 128;

  private final PageWriter packed = new PageWriter(Workspace.unbounded());

  /**
   * For each spelling, the halves of its sort prefix as two fields, and its position in the pages.
   */
  private long[] entries = new long[2 * BATCH];

  private int size;

  void add(Spelling spelling) {
    if (2 * size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * entries.length);
    }
    entries[2 * size] =
        spelling.sortPrefix() >>> HALF_BITS << Integer.SIZE | (spelling.sortPrefix() & HALF_MASK);
    entries[2 * size++ + 1] = packed.position();
    spelling.write(packed);
  }

  int size() {
    return size;
  }

  void forEachInOrder(Consumer<Spelling> visitor) {
    RecordSorter sorter = new RecordSorter(2, HALF_BITS);
    sorter.sort(entries, 0, size, 0);
    sorter.sort(entries, 0, size, 1);
    PageReader in = new PageReader(packed.finish());
    long[] sortPrefixes = new long[BATCH];
    List<Spelling> tied = new ArrayList<>();
    for (int start = 0; start < size; start += BATCH) {
      int count = Math.min(BATCH, size - start);
      // Nearly every one misses the cache. In a loop of only loads, the misses overlap.
      for (int i = 0; i < count; i++) {
        in.seek(entries[2 * (start + i) + 1]);
        sortPrefixes[i] = in.read();
      }
      for (int i = 0; i < count; i++) {
        if (!tied.isEmpty() && tied.get(0).sortPrefix() != sortPrefixes[i]) {
          flush(tied, visitor);
        }
        in.seek(entries[2 * (start + i) + 1]);
        tied.add(Spelling.read(in));
      }
    }
    flush(tied, visitor);
  }

  private static void flush(List<Spelling> tied, Consumer<Spelling> visitor) {
    Collections.sort(tied);
    tied.forEach(visitor);
    tied.clear();
  }
}
