package dev.foreword.internal.holdout;

import dev.foreword.Progress;
import dev.foreword.internal.io.FileErrors;
import dev.foreword.internal.spill.PageReader;
import dev.foreword.internal.spill.PageWriter;
import dev.foreword.internal.spill.Pages;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.CorpusSubset;
import dev.foreword.internal.vocabulary.SegmentReader;
import dev.foreword.internal.vocabulary.TokenBlock;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;

/**
 * A tokenized corpus, split into training lines and held-out lines. A line with the same
 * case-folded words as a held-out one is in neither.
 */
public final class HoldoutSplit {
  private final TextSettings settings;
  private final long seed;
  private final IntFunction<TokenizedCorpus.MemoryRequirement> memory;
  private final Workspace workspace;
  private final int threads;
  private final TokenizedCorpus whole;
  private final HeldOutLines heldOut;
  private final TokenizedCorpus heldOutTokens;

  /** Each line's hash, in two halves. */
  private final Pages lineHashes;

  /**
   * Reads the corpus. {@code memory} gives what the caller needs for a number of held-out words.
   */
  public HoldoutSplit(
      Corpus corpus,
      TextSettings settings,
      int heldOutWords,
      long seed,
      IntFunction<TokenizedCorpus.MemoryRequirement> memory,
      Workspace workspace,
      int threads,
      Progress progress) {
    this.settings = settings;
    this.seed = seed;
    this.memory = memory;
    this.workspace = workspace;
    this.threads = threads;
    LineSample sample = new LineSample(heldOutWords);
    whole = read(corpus, sample, heldOutWords, progress);
    if (sample.size() < LineSample.MIN_LINES) {
      throw FileErrors.refusal(
          ("Tuning holds out whole lines, so it needs %s different ones with words, and finds %s"
                  + " that it can use; put each paragraph or sentence on a line, or use train")
              .formatted(LineSample.MIN_LINES, sample.size()));
    }
    List<String> lines = sample.heldOut().lines();
    heldOutTokens = read(HeldOutLines.text(lines), new LineSample(0), 0, Progress.SILENT);
    PageWriter hashes = new PageWriter(workspace);
    hashLines(
        whole,
        hash -> {
          hashes.write(hash >>> Integer.SIZE);
          hashes.write(hash & 0xFFFFFFFFL);
        });
    lineHashes = hashes.finish();
    LongStream.Builder ofHeldOut = LongStream.builder();
    hashLines(heldOutTokens, ofHeldOut);
    heldOut = new HeldOutLines(lines, ofHeldOut.build().sorted().toArray());
  }

  public TokenizedCorpus whole() {
    return whole;
  }

  public HeldOutLines heldOut() {
    return heldOut;
  }

  public TokenizedCorpus heldOutTokens() {
    return heldOutTokens;
  }

  /** One in {@code oneIn} of the training lines. Each subset contains all the smaller ones. */
  public TokenizedCorpus training(int oneIn) {
    long limit = Long.MAX_VALUE / oneIn;
    BitSet lines = new BitSet();
    PageReader hashes = new PageReader(lineHashes);
    for (int line = 0; hashes.hasMore(); line++) {
      long hash = hashes.read() << Integer.SIZE | hashes.read();
      if (LineHash.seeded(hash, seed) >>> 1 <= limit && !heldOut.contains(hash)) {
        lines.set(line);
      }
    }
    return CorpusSubset.ofLines(whole, lines::get, threads);
  }

  public static long words(TokenizedCorpus text) {
    long words = 0;
    for (int id = 0; id < text.terms().size(); id++) {
      words += text.terms().isWord(id) ? text.frequencies()[id] : 0;
    }
    return words;
  }

  private TokenizedCorpus read(Corpus corpus, LineSample sample, int words, Progress progress) {
    SegmentReader<SamplingCollector> reader =
        new SegmentReader<>(
            settings,
            CaseFolding.of(settings),
            Term.BOUNDARY,
            blocks -> new SamplingCollector(settings.tokens(), blocks, new LineSample(words), seed),
            collector -> sample.add(collector.sample()));
    return TokenizedCorpus.read(corpus, reader, memory.apply(words), workspace, threads, progress);
  }

  /** The {@link LineHash} of each line's case-folded words. */
  private static void hashLines(TokenizedCorpus text, LongConsumer lines) {
    long[] wordHashes = text.terms().stream().mapToLong(HoldoutSplit::hash).toArray();
    long hash = 0;
    for (TokenBlock block : text.blocks()) {
      int start = TokenBlock.OVERLAP;
      for (int end : block.lineEnds()) {
        lines.accept(LineHash.finish(add(hash, wordHashes, block.tokens(), start, end)));
        hash = 0;
        start = end;
      }
      hash = add(hash, wordHashes, block.tokens(), start, block.tokens().length);
    }
  }

  private static long add(long before, long[] wordHashes, int[] tokens, int start, int end) {
    long hash = before;
    for (int at = start; at < end; at++) {
      long word = wordHashes[tokens[at]];
      hash = word == 0 ? hash : LineHash.add(hash, word);
    }
    return hash;
  }

  /** 0 for a term that is not a word. */
  private static long hash(Term term) {
    return term.isWord() ? LineHash.ofWord(term.key().toCharArray(), 0, term.key().length()) : 0;
  }
}
