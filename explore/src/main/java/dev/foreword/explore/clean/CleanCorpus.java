package dev.foreword.explore.clean;

import dev.foreword.Progress;
import dev.foreword.count.Folding;
import dev.foreword.count.Reading;
import dev.foreword.count.TokenizedCorpus;
import dev.foreword.io.FileErrors;
import dev.foreword.predict.Blocklist;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextFile;
import dev.foreword.text.token.Language;
import dev.foreword.text.token.Term;
import dev.foreword.work.Workspace;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A cleaned corpus as ids, ready to count, and what cleaning did to it. Internal.
 *
 * @param stopWords the text both ways, one of which is {@code text}; null without a listener
 */
public record CleanCorpus(
    TokenizedCorpus text, CleaningCounts counts, @Nullable StopWords stopWords) {
  /** Hears the words that are kept, as they were written, each perhaps in several calls. */
  public interface WordListener {
    void word(String spelling, long uses);
  }

  /**
   * Reads the files once.
   *
   * @param what names the text in the message if it has no words
   */
  public static CleanCorpus read(
      List<TextFile> files,
      String what,
      Cleaning cleaning,
      @Nullable WordListener listener,
      TokenizedCorpus.Needs needs,
      Workspace workspace,
      int threads,
      Progress progress) {
    Blocklist blocklist = cleaning.blocklist();
    boolean needsStopWords = listener != null || cleaning.takes(Step.STOP_WORDS);
    Set<String> stopWords = needsStopWords ? cleaning.stopWordKeys() : Set.of();
    boolean marks = listener != null && StopWords.needMarks(cleaning);
    Set<String> stopTerms = ConcurrentHashMap.newKeySet();
    CleaningCounts counts = new CleaningCounts();
    Reading<TermCollector> reading =
        new Reading<>(
            cleaning.text(),
            new Folding(Language.of(cleaning.text().language()), false),
            Term.GAP,
            blocks ->
                new TermCollector(
                    cleaning, new Lexicon(cleaning, blocklist, stopWords), blocks, marks),
            collector -> {
              counts.add(collector);
              if (listener != null) {
                tell(listener, collector.lexicon, stopTerms);
              }
            });
    TokenizedCorpus.Needs withCopies =
        (terms, textBytes, tokens) ->
            needs.bytes(terms, textBytes, tokens)
                + (stopTerms.isEmpty() ? 0 : StopWords.bytes(cleaning, terms, textBytes));
    TokenizedCorpus text =
        TokenizedCorpus.read(
            Corpus.ofFiles(files), reading, withCopies, workspace, threads, progress);
    if (counts.kept() == 0) {
      String cause = counts.tokens() == 0 ? "" : " after cleaning";
      throw FileErrors.refusal(
          "There are no words in " + what + cause + ", so there is nothing to count.");
    }
    if (listener == null) {
      return new CleanCorpus(text, counts, null);
    }
    StopWords both = StopWords.of(text, stopTerms, cleaning, threads);
    return new CleanCorpus(
        cleaning.takes(Step.STOP_WORDS) ? both.without() : both.with(), counts, both);
  }

  private static void tell(WordListener listener, Lexicon lexicon, Set<String> stopTerms) {
    lexicon.forEach(
        (id, spelling, term, verdict, uses) -> {
          if (Verdict.has(verdict, Verdict.STOP_WORD)) {
            stopTerms.add(term);
          }
          if (Verdict.isKept(verdict) && Verdict.has(verdict, Verdict.WORD)) {
            listener.word(spelling, uses);
          }
        });
  }
}
