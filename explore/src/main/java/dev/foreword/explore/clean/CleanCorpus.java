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
import org.jspecify.annotations.Nullable;

/** A cleaned corpus as ids, ready to count, and what cleaning did to it. Internal. */
public record CleanCorpus(TokenizedCorpus text, CleaningCounts counts) {
  /** Hears the words of the text, each perhaps in several calls. */
  public interface WordListener {
    /** A stop word as it is cleaned, whether it is kept or is removed for being one. */
    void stopWord(String term, long uses);

    /** A word that is kept, as it was written. */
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
    CleaningCounts counts = new CleaningCounts();
    Reading<TermCollector> reading =
        new Reading<>(
            cleaning.text(),
            new Folding(Language.of(cleaning.text().language()), false),
            Term.GAP,
            blocks ->
                new TermCollector(cleaning, new Lexicon(cleaning, blocklist, stopWords), blocks),
            collector -> {
              counts.add(collector);
              if (listener != null) {
                tell(listener, collector.lexicon);
              }
            });
    TokenizedCorpus text =
        TokenizedCorpus.read(Corpus.ofFiles(files), reading, needs, workspace, threads, progress);
    if (counts.kept() == 0) {
      String cause = counts.tokens() == 0 ? "" : " after cleaning";
      throw FileErrors.refusal(
          "There are no words in " + what + cause + ", so there is nothing to count.");
    }
    return new CleanCorpus(text, counts);
  }

  private static void tell(WordListener listener, Lexicon lexicon) {
    lexicon.forEach(
        (id, spelling, term, verdict, uses) -> {
          boolean isKept = Verdict.isKept(verdict);
          if (Verdict.has(verdict, Verdict.STOP_WORD)
              && (isKept || Verdict.has(verdict, Verdict.removedBy(Step.STOP_WORDS)))) {
            listener.stopWord(term, uses);
          }
          if (isKept && Verdict.has(verdict, Verdict.WORD)) {
            listener.word(spelling, uses);
          }
        });
  }
}
