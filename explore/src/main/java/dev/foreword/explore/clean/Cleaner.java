package dev.foreword.explore.clean;

import dev.foreword.Progress;
import dev.foreword.explore.internal.clean.CleanedSpellings;
import dev.foreword.explore.internal.clean.CleaningTotals;
import dev.foreword.explore.internal.clean.SentenceLines;
import dev.foreword.internal.input.Chunker;
import dev.foreword.internal.parallel.ReorderBuffer;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.token.Chunk;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.predict.Blocklist;
import dev.foreword.text.Corpus;
import java.io.Writer;
import java.util.Set;

/**
 * Writes a corpus as one sentence a line: its cleaned terms, joined by single spaces. A cleaner is
 * immutable: each setting returns a new one.
 *
 * <pre>{@code
 * CleaningCounts counts = Cleaner.of(Cleaning.of("en").with(Step.STEM)).write(corpus, out);
 * }</pre>
 */
public final class Cleaner {
  /** What {@link #markingGaps} writes. Only pretokenized text can hold such a token itself. */
  public static final String GAP_MARK = "<gap>";

  /** A thread starts a new cache of spellings at this size, which bounds its memory. */
  private static final long MAX_SPELLING_BYTES = 100_000_000;

  private final Cleaning cleaning;
  private final boolean marksGaps;
  private final int threads;
  private final Progress progress;

  private Cleaner(Cleaning cleaning, boolean marksGaps, int threads, Progress progress) {
    this.cleaning = cleaning;
    this.marksGaps = marksGaps;
    this.threads = threads;
    this.progress = progress;
  }

  /** A cleaner that works on all cores. */
  public static Cleaner of(Cleaning cleaning) {
    int cores = Runtime.getRuntime().availableProcessors();
    return new Cleaner(cleaning, false, cores, Progress.SILENT);
  }

  /** Writes {@link #GAP_MARK} for each removed token that leaves a gap. */
  public Cleaner markingGaps() {
    return new Cleaner(cleaning, true, threads, progress);
  }

  public Cleaner threads(int threads) {
    return new Cleaner(cleaning, marksGaps, Workers.checkThreads(threads), progress);
  }

  public Cleaner progress(Progress progress) {
    return new Cleaner(cleaning, marksGaps, threads, progress);
  }

  /**
   * Streams the text to {@code out}, which it neither flushes nor closes. A sentence of which
   * nothing is left has no line.
   *
   * @throws dev.foreword.ForewordException if the text cannot be read
   * @throws java.io.UncheckedIOException if {@code out} fails
   */
  public CleaningCounts write(Corpus corpus, Writer out) {
    Language language = Language.of(cleaning.text().language());
    Blocklist blocklist = cleaning.offensiveWords();
    Set<String> stopWords = cleaning.takes(Step.STOP_WORDS) ? cleaning.stopWords() : Set.of();
    ReorderBuffer<char[]> pieces =
        new ReorderBuffer<>(2 * threads, new SentenceLines.Joiner(out)::write);
    CleaningTotals totals = new CleaningTotals();
    try (Chunker chunker = new Chunker(corpus, progress)) {
      Workers.run(
          chunker.usefulThreads(threads),
          () -> {
            Chunk chunk = new Chunk();
            for (boolean more = true; more; ) {
              CleanedSpellings spellings = new CleanedSpellings(cleaning, blocklist, stopWords);
              SentenceLines lines = new SentenceLines(cleaning, spellings, marksGaps);
              Tokenizer tokenizer = new Tokenizer(language, cleaning.text().tokens(), lines);
              while (more && spellings.bytes() < MAX_SPELLING_BYTES) {
                more = chunker.next(chunk);
                if (more) {
                  tokenizer.read(chunk);
                  pieces.put(chunk.number(), lines.take());
                }
              }
              totals.add(lines);
            }
            return totals;
          });
    }
    return totals.counts();
  }
}
