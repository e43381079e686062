package dev.foreword.explore.internal.analysis;

import dev.foreword.explore.ngrams.Ngram;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Totals for some of the words, and the most frequent of them. */
final class WordGroup {
  private static final Comparator<Ngram> BEST_FIRST =
      Comparator.comparingLong(Ngram::count).reversed().thenComparing(Ngram::words);

  private final int size;
  private final PriorityQueue<Ngram> best = new PriorityQueue<>(BEST_FIRST.reversed());
  private long tokens;
  private long types;

  WordGroup(int size) {
    this.size = size;
  }

  void add(String word, long count) {
    tokens += count;
    types++;
    if (best.size() < size || count >= best.element().count()) {
      best.add(new Ngram(word, count));
      if (best.size() > size) {
        best.remove();
      }
    }
  }

  long tokens() {
    return tokens;
  }

  long types() {
    return types;
  }

  List<Ngram> top() {
    return best.stream().sorted(BEST_FIRST).toList();
  }
}
