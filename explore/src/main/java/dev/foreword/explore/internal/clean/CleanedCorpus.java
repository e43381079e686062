package dev.foreword.explore.internal.clean;

import dev.foreword.Progress;
import dev.foreword.explore.clean.Cleaning;
import dev.foreword.explore.clean.CleaningCounts;
import dev.foreword.explore.clean.Step;
import dev.foreword.internal.input.CorpusAccess;
import dev.foreword.internal.input.TextFile;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.SegmentReader;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import dev.foreword.predict.Blocklist;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A cleaned corpus as ids, ready to count, and what cleaning did to it.
 *
 * @param stopWords the text with and without stop words, one of which is {@code text}; null without
 *     a listener
 */
public record CleanedCorpus(
    TokenizedCorpus text, CleaningCounts counts, @Nullable StopWordVariants stopWords) {
  /** Receives the words that are kept, as they were written, each perhaps in several calls. */
  public interface WordListener {
    void word(String spelling, long count);
  }

  /**
   * Reads the files once.
   *
   * @param what names the text in the message if it has no words
   */
  public static CleanedCorpus read(
      List<TextFile> files,
      String what,
      Cleaning cleaning,
      @Nullable WordListener listener,
      TokenizedCorpus.MemoryRequirement requirement,
      Workspace workspace,
      int threads,
      Progress progress) {
    Blocklist blocklist = cleaning.offensiveWords();
    boolean needsStopWords = listener != null || cleaning.takes(Step.STOP_WORDS);
    Set<String> stopWords = needsStopWords ? cleaning.stopWords() : Set.of();
    boolean marks = listener != null && StopWordVariants.needMarks(cleaning);
    Set<String> stopTerms = ConcurrentHashMap.newKeySet();
    CleaningTotals totals = new CleaningTotals();
    SegmentReader<TermCollector> reader =
        new SegmentReader<>(
            cleaning.text(),
            new CaseFolding(Language.of(cleaning.text().language()), false),
            Term.GAP,
            blocks ->
                new TermCollector(
                    cleaning, new CleanedSpellings(cleaning, blocklist, stopWords), blocks, marks),
            collector -> {
              totals.add(collector);
              if (listener != null) {
                reportWords(listener, collector.spellings, stopTerms);
              }
            });
    TokenizedCorpus.MemoryRequirement withCopies =
        (terms, textBytes, tokens) ->
            requirement.bytes(terms, textBytes, tokens)
                + (stopTerms.isEmpty() ? 0 : StopWordVariants.bytes(cleaning, terms, textBytes));
    TokenizedCorpus text =
        TokenizedCorpus.read(
            CorpusAccess.ofFiles(files), reader, withCopies, workspace, threads, progress);
    CleaningCounts counts = totals.counts();
    if (counts.kept() == 0) {
      String cause = counts.tokens() == 0 ? "" : " after cleaning";
      throw FileErrors.refusal(
          "There are no words in " + what + cause + ", so there is nothing to count.");
    }
    if (listener == null) {
      return new CleanedCorpus(text, counts, null);
    }
    StopWordVariants both = StopWordVariants.of(text, stopTerms, cleaning, threads);
    return new CleanedCorpus(
        cleaning.takes(Step.STOP_WORDS) ? both.without() : both.with(), counts, both);
  }

  private static void reportWords(
      WordListener listener, CleanedSpellings spellings, Set<String> stopTerms) {
    spellings.forEach(
        (id, spelling, term, effects, count) -> {
          if (CleaningEffects.has(effects, CleaningEffects.STOP_WORD)) {
            stopTerms.add(term);
          }
          if (CleaningEffects.isKept(effects)
              && CleaningEffects.has(effects, CleaningEffects.WORD)) {
            listener.word(spelling, count);
          }
        });
  }
}
