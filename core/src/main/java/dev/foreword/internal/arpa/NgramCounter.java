package dev.foreword.internal.arpa;

import dev.foreword.internal.model.ContextCursor;
import dev.foreword.internal.model.ModelFile;
import dev.foreword.internal.parallel.ProgressMeter;
import dev.foreword.internal.parallel.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts a model's n-grams, and finds those that an ARPA file needs besides. ARPA keeps a context's
 * back-off weight on the n-gram of the same words, and KenLM wants every prefix of an n-gram, but a
 * pruned trie may hold a context without that n-gram.
 */
final class NgramCounter {
  private final ModelFile file;
  private final long[] counts;
  private final List<List<int[]>> missing = new ArrayList<>();

  NgramCounter(ModelFile file, List<TrieRange> ranges, int threads, ProgressMeter meter) {
    this.file = file;
    int order = file.layout().order();
    List<Counter> counters =
        Workers.forEach(
            threads,
            ranges.size(),
            () -> new Counter(file),
            (counter, index) -> {
              counter.ownsRoots = ranges.get(index).ownsRoots();
              ranges.get(index).walk(file, order - 1, counter);
              meter.add(1);
            });
    counts = new long[Math.max(2, order) + 1];
    for (int n = 0; n < counts.length; n++) {
      missing.add(new ArrayList<>());
    }
    for (Counter counter : counters) {
      Arrays.setAll(counts, n -> counts[n] + (n <= order ? counter.counts[n] : 0));
      counter.missing.forEach(ngram -> missing.get(ngram.length).add(ngram));
    }
    for (int n = order - 1; n > 1; n--) {
      closeUnderPrefixes(n);
    }
  }

  /** The lines in a section, from the second on. */
  long count(int n) {
    return counts[n] + missing.get(n).size();
  }

  /** The n-grams to add to a section, in a fixed order, each with its oldest word first. */
  List<int[]> missing(int n) {
    return missing.get(n);
  }

  /** Puts the missing n-grams of one length in order, and notes their own missing prefixes. */
  private void closeUnderPrefixes(int n) {
    List<int[]> found = missing.get(n);
    found.sort(Arrays::compare);
    List<int[]> distinct = new ArrayList<>();
    int[] previous = {};
    for (int[] ngram : found) {
      if (!Arrays.equals(ngram, previous)) {
        distinct.add(ngram);
        if (n > 2 && !lists(ContextCursor.of(file, ngram, n - 2), ngram[n - 2])) {
          missing.get(n - 1).add(Arrays.copyOf(ngram, n - 1));
        }
      }
      previous = ngram;
    }
    missing.set(n, distinct);
  }

  private static boolean lists(@Nullable ContextCursor context, int word) {
    return context != null && context.isFollowedBy(word);
  }

  private static final class Counter implements TrieRange.Visitor {
    final ModelFile file;
    final long[] counts;
    final List<int[]> missing = new ArrayList<>();

    /** For the open context of each length, the one without its newest word. */
    final @Nullable ContextCursor[] prefixes;

    boolean ownsRoots;

    Counter(ModelFile file) {
      this.file = file;
      counts = new long[file.layout().order() + 1];
      prefixes = new ContextCursor[counts.length];
    }

    @Override
    public void visit(ContextCursor context, int[] words, int length) {
      if (length == 1) {
        counts[2] += ownsRoots ? context.size() : 0;
        return;
      }
      counts[length + 1] += context.size();
      ContextCursor shorter = prefixes[length - 1];
      prefixes[length] =
          length == 2
              ? ContextCursor.of(file, words[1])
              : shorter == null ? null : shorter.longer(words[length - 1]);
      if (!lists(prefixes[length], words[0])) {
        int[] ngram = new int[length];
        Arrays.setAll(ngram, i -> words[length - 1 - i]);
        missing.add(ngram);
      }
    }
  }
}
