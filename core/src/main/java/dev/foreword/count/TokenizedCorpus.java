package dev.foreword.count;

import dev.foreword.Progress;
import dev.foreword.text.Corpus;
import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Chunk;
import dev.foreword.text.token.Chunker;
import dev.foreword.text.token.Language;
import dev.foreword.text.token.Term;
import dev.foreword.text.token.Tokenizer;
import dev.foreword.work.Workers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** A whole corpus as ids, with its vocabulary. Nothing in it depends on the number of threads. */
public final class TokenizedCorpus {
  private final List<Term> terms;
  private final long[] frequencies;
  private final List<TokenBlock> blocks;

  TokenizedCorpus(List<Term> terms, long[] frequencies, List<TokenBlock> blocks) {
    this.terms = terms;
    this.frequencies = frequencies;
    this.blocks = blocks;
  }

  /**
   * Reads the corpus once, as a model sees it. Without {@code marksSentences}, gaps stand between
   * sentences.
   */
  public static TokenizedCorpus read(
      Corpus corpus,
      TextSettings settings,
      boolean marksSentences,
      int threads,
      Progress progress) {
    List<ModelCollector> collectors =
        collect(
            corpus,
            settings,
            marksSentences ? Term.BOUNDARY : Term.GAP,
            blocks -> new ModelCollector(settings.tokens(), marksSentences, blocks),
            threads,
            progress);
    boolean foldsCase = settings.tokens() != TextSettings.Tokens.PRETOKENIZED;
    return merge(collectors, Language.of(settings.language()), foldsCase);
  }

  /**
   * The first half of reading: tokenizes the corpus into one collector for each thread.
   *
   * @param sentenceEdge the id that stands before the first sentence
   */
  public static <C extends Collector> List<C> collect(
      Corpus corpus,
      TextSettings settings,
      int sentenceEdge,
      Function<BlockWriter, C> newCollector,
      int threads,
      Progress progress) {
    Language language = Language.of(settings.language());
    try (Chunker chunker = new Chunker(corpus, progress)) {
      return Workers.run(
          chunker.usefulThreads(threads),
          () -> {
            Chunk chunk = new Chunk();
            C collector = newCollector.apply(new BlockWriter(chunk, sentenceEdge));
            Tokenizer tokenizer = new Tokenizer(language, settings.tokens(), collector);
            while (chunker.next(chunk)) {
              tokenizer.read(chunk);
              collector.blocks().flush();
            }
            return collector;
          });
    }
  }

  /** The second half: gives the collectors' blocks one vocabulary, and puts them in order. */
  public static TokenizedCorpus merge(
      List<? extends Collector> collectors, Language language, boolean foldsCase) {
    VocabularyMerger vocabulary = new VocabularyMerger(collectors, language, foldsCase);
    return new TokenizedCorpus(
        vocabulary.terms(), vocabulary.frequencies(), inTextOrder(collectors, vocabulary));
  }

  private static List<TokenBlock> inTextOrder(
      List<? extends Collector> collectors, VocabularyMerger vocabulary) {
    List<TokenBlock> blocks = new ArrayList<>();
    Workers.<List<TokenBlock>>forEach(
            collectors.size(),
            collectors.size(),
            ArrayList::new,
            (renumbered, thread) -> {
              for (TokenBlock block : collectors.get(thread).blocks().blocks()) {
                block.renumber(vocabulary.ids(thread));
                renumbered.add(block);
              }
            })
        .forEach(blocks::addAll);
    blocks.sort(Comparator.comparingLong(TokenBlock::chunk));
    for (int i = 1; i < blocks.size(); i++) {
      blocks.get(i).follow(blocks.get(i - 1));
    }
    return blocks;
  }

  /** The vocabulary, by id. */
  public List<Term> terms() {
    return terms;
  }

  /** How often each id occurs. The caller must not change the array. */
  public long[] frequencies() {
    return frequencies;
  }

  /** The text, in order. The caller must not change the list. */
  public List<TokenBlock> blocks() {
    return blocks;
  }

  /**
   * One file's text, with the same ids. It shares this corpus's memory, so the two must not be
   * counted at the same time.
   */
  public TokenizedCorpus file(int file) {
    List<TokenBlock> own = blocks.stream().filter(block -> block.file() == file).toList();
    long[] uses = new long[frequencies.length];
    for (TokenBlock block : own) {
      int[] tokens = block.tokens();
      for (int at = TokenBlock.LEAD; at < tokens.length; at++) {
        uses[tokens[at]]++;
      }
    }
    return new TokenizedCorpus(terms, uses, own);
  }
}
