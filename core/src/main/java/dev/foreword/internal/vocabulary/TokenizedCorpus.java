package dev.foreword.internal.vocabulary;

import dev.foreword.Progress;
import dev.foreword.internal.input.Chunker;
import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Term;
import dev.foreword.text.Corpus;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * A whole corpus as ids, with its vocabulary. Nothing in it depends on the number of threads, nor
 * on how much of it is on disk.
 */
public final class TokenizedCorpus implements AutoCloseable {
  /** What a job will keep in memory for a text, besides the text's own tables. */
  public interface MemoryRequirement {
    long bytes(long terms, long textBytesOfTerms, long tokens);

    /** The most that one thread may take after counting, if a word precedes all the others. */
    default long laterThreadBytes(long terms) {
      return 0;
    }
  }

  /** Reserved for the tables of one thread that counts the text. */
  public static final int THREAD_BYTES_FOR_EACH_TERM = 40;

  /** A reading thread's chunk and block, and the spellings that its last chunk may add. */
  private static final long READER_BYTES = 6 << 20;

  /** A term's start, frequency and count as a unigram. */
  private static final int TERM_BYTES = 20;

  /** The memory for tracking blocks and pages, for each page's worth of tokens. */
  private static final int BOOKKEEPING_BYTES = 500;

  /**
   * The renumbering tables are kept if they take less than the budget divided by this. That saves
   * writing the text to disk twice.
   */
  private static final int TABLES_SHARE = 32;

  private final WordCounts words;
  private final List<StoredBlock> blocks;
  private final Workspace workspace;
  private final Queue<Runnable> derived = new ConcurrentLinkedQueue<>();

  TokenizedCorpus(WordCounts words, List<StoredBlock> blocks, Workspace workspace) {
    this.words = words;
    this.blocks = blocks;
    this.workspace = workspace;
  }

  /**
   * Reads the corpus once.
   *
   * @throws ForewordException also if the budget is too small for the vocabulary
   */
  public static TokenizedCorpus read(
      Corpus corpus,
      SegmentReader<?> reader,
      MemoryRequirement requirement,
      Workspace workspace,
      int threads,
      Progress progress) {
    List<Segment> segments = readSegments(corpus, reader, workspace, threads, progress);
    List<StoredBlock> blocks = new ArrayList<>();
    segments.forEach(segment -> blocks.addAll(segment.blocks()));
    long tableBytes = segments.stream().mapToLong(Segment::tableBytes).sum();
    boolean keepsTables = tableBytes < workspace.bytes() / TABLES_SHARE;
    WordCounts words;
    try (SortedSpellings all =
        SortedSpellings.merge(segments.stream().map(Segment::spellings).toList(), workspace)) {
      Term.checkCount(all.terms());
      long tokens = segments.stream().mapToLong(Segment::tokens).sum();
      workspace.reserve(
          all.textBytes()
              + all.terms() * TERM_BYTES
              + (keepsTables ? tableBytes : 0)
              + tokens / workspace.pageBytes() * BOOKKEEPING_BYTES
              + requirement.bytes(all.terms(), all.textBytes(), tokens),
          all.terms() * THREAD_BYTES_FOR_EACH_TERM,
          requirement.laterThreadBytes(all.terms()));
      blocks.forEach(StoredBlock::spillIfNeeded);
      words = WordCounts.of(all, reader.folding());
    }
    Workers.forEach(
        workspace.allocateThreads(threads, READER_BYTES).threads(),
        segments.size(),
        words::terms,
        (terms, segment) -> segments.get(segment).renumber(terms, keepsTables));
    blocks.sort(Comparator.comparingLong(StoredBlock::chunk));
    return concatenate(words, blocks, workspace);
  }

  private static List<Segment> readSegments(
      Corpus corpus, SegmentReader<?> reader, Workspace workspace, int threads, Progress progress) {
    Queue<Segment> all = new ConcurrentLinkedQueue<>();
    try (Chunker chunker = new Chunker(corpus, progress)) {
      Workspace.ThreadAllocation allocation =
          workspace.allocateThreads(chunker.usefulThreads(threads), READER_BYTES);
      Workers.run(
          allocation.threads(),
          () -> {
            while (true) {
              Segment next =
                  reader.next(chunker, Long.MAX_VALUE, allocation.bufferBytes(), workspace);
              if (next == null) {
                return all;
              }
              all.add(next);
            }
          });
    }
    return List.copyOf(all);
  }

  /** The corpus of these blocks, each of which gets its overlap from the one before. */
  static TokenizedCorpus concatenate(
      WordCounts words, List<StoredBlock> blocks, Workspace workspace) {
    for (int i = 1; i < blocks.size(); i++) {
      blocks.get(i).copyOverlapFrom(blocks.get(i - 1));
    }
    return new TokenizedCorpus(words, blocks, workspace);
  }

  public WordCounts words() {
    return words;
  }

  /** The vocabulary, by id. */
  public TermTable terms() {
    return words.terms();
  }

  /** How often each id occurs. The caller must not change the array. */
  public long[] frequencies() {
    return words.frequencies();
  }

  public Workspace workspace() {
    return workspace;
  }

  /** The text, in order. A block may be read from disk each time that the list gives it. */
  public List<TokenBlock> blocks() {
    return new AbstractList<>() {
      @Override
      public TokenBlock get(int index) {
        return blocks.get(index).load();
      }

      @Override
      public int size() {
        return blocks.size();
      }
    };
  }

  /** For each block, the number of lines that have ended before it. */
  int[] firstLines() {
    int[] firstLines = new int[blocks.size() + 1];
    for (int i = 0; i < blocks.size(); i++) {
      firstLines[i + 1] = firstLines[i] + blocks.get(i).lines();
    }
    return firstLines;
  }

  /** Whether all of the text is in memory. */
  public boolean isInMemory() {
    return blocks.stream().allMatch(StoredBlock::isInMemory);
  }

  /**
   * Sets this much more memory aside, if need be by moving text to disk. No other thread may be
   * using the text.
   *
   * @throws ForewordException if the budget is too small
   */
  public void reserve(long bytes) {
    workspace.reserveMore(bytes);
    blocks.forEach(StoredBlock::spillIfNeeded);
  }

  /**
   * One file's text, with the same ids. It shares this corpus's blocks, so the two must not be
   * counted at the same time, and it must not be closed.
   */
  public TokenizedCorpus file(int file) {
    List<StoredBlock> own = blocks.stream().filter(block -> block.file() == file).toList();
    long[] counts = new long[terms().size()];
    for (StoredBlock block : own) {
      int[] tokens = block.load().tokens();
      for (int at = TokenBlock.OVERLAP; at < tokens.length; at++) {
        counts[tokens[at]]++;
      }
    }
    return new TokenizedCorpus(new WordCounts(terms(), counts), own, workspace);
  }

  /** Registers how to free something that was derived from this text. */
  public void onClose(Runnable free) {
    derived.add(free);
  }

  /** Frees the subsets and counts that were derived from this text. */
  public void closeDerived() {
    for (Runnable free = derived.poll(); free != null; free = derived.poll()) {
      free.run();
    }
  }

  /** Frees the text and all that was derived from it. The vocabulary stays. */
  @Override
  public void close() {
    closeDerived();
    blocks.forEach(StoredBlock::free);
  }
}
