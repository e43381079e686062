package dev.foreword.count;

import dev.foreword.text.token.Language;
import dev.foreword.text.token.Term;
import dev.foreword.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** Joins the threads' spellings into one sorted vocabulary, each word in its usual spelling. */
final class VocabularyMerger {
  private record Use(Term term, int thread, int localId, long count, long midSentence)
      implements Comparable<Use> {
    @Override
    public int compareTo(Use other) {
      int byKey = term.compareTo(other.term);
      // Descending, which puts lower case first, and so lets it win a tie.
      return byKey != 0 ? byKey : other.term.spelling().compareTo(term.spelling());
    }
  }

  private final Language language;
  private final boolean foldsCase;
  private final List<Term> terms = new ArrayList<>(Term.RESERVED);
  private final int[][] idsByThread;
  private long[] frequencies;

  VocabularyMerger(List<? extends Collector> threads, Language language, boolean foldsCase) {
    this.language = language;
    this.foldsCase = foldsCase;
    this.idsByThread = new int[threads.size()][];
    List<Use> uses = sortedUses(threads);
    frequencies = new long[terms.size() + uses.size()];
    for (int thread = 0; thread < threads.size(); thread++) {
      idsByThread[thread] = new int[threads.get(thread).idLimit()];
      for (int id = 0; id < Term.RESERVED.size(); id++) {
        idsByThread[thread][id] = id;
        frequencies[id] += threads.get(thread).blocks().reservedUses(id);
      }
    }
    for (int first = 0, end = 0; first < uses.size(); first = end) {
      for (Term term = uses.get(first).term();
          end < uses.size() && uses.get(end).term().compareTo(term) == 0;
          end++) {
        Use use = uses.get(end);
        idsByThread[use.thread()][use.localId()] = terms.size();
        frequencies[terms.size()] += use.count();
      }
      terms.add(usualSpelling(uses, first, end));
    }
    Term.checkCount(terms.size());
    frequencies = Arrays.copyOf(frequencies, terms.size());
  }

  List<Term> terms() {
    return terms;
  }

  long[] frequencies() {
    return frequencies;
  }

  /** The vocabulary's id for each id of one thread. */
  int[] ids(int thread) {
    return idsByThread[thread];
  }

  /** Each thread sorts its own part, which leaves only a merge for the last sort. */
  private List<Use> sortedUses(List<? extends Collector> threads) {
    UnaryOperator<String> keyOf = foldsCase ? language::fold : UnaryOperator.identity();
    List<Use> all = new ArrayList<>();
    Workers.<List<Use>>forEach(
            threads.size(),
            threads.size(),
            ArrayList::new,
            (uses, thread) -> {
              threads
                  .get(thread)
                  .forEachTerm(
                      (id, spelling, count, leading) -> {
                        Term term = new Term(keyOf.apply(spelling), spelling);
                        uses.add(new Use(term, thread, id, count, count - leading));
                      });
              Collections.sort(uses);
            })
        .forEach(all::addAll);
    Collections.sort(all);
    return all;
  }

  /** The spelling most used in mid-sentence or, failing that, most used. */
  private Term usualSpelling(List<Use> uses, int first, int end) {
    Term best = uses.get(first).term();
    long bestMidSentence = 0;
    long bestCount = 0;
    for (int at = first; at < end; ) {
      Term term = uses.get(at).term();
      long midSentence = 0;
      long count = 0;
      for (; at < end && uses.get(at).term().spelling().equals(term.spelling()); at++) {
        midSentence += uses.get(at).midSentence();
        count += uses.get(at).count();
      }
      if (midSentence > bestMidSentence || (bestMidSentence == 0 && count > bestCount)) {
        best = term;
        bestMidSentence = midSentence;
        bestCount = count;
      }
    }
    return bestMidSentence > 0 || !foldsCase
        ? best
        : new Term(best.key(), language.withoutOpeningCapital(best.spelling()));
  }
}
