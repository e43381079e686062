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

/** A whole corpus as ids, with its vocabulary. Nothing in it depends on the number of threads. */
public final class TokenizedCorpus {
  private final List<Term> terms;
  private final long[] frequencies;
  private final List<TokenBlock> blocks;

  private TokenizedCorpus(List<Term> terms, long[] frequencies, List<TokenBlock> blocks) {
    this.terms = terms;
    this.frequencies = frequencies;
    this.blocks = blocks;
  }

  /** Reads the corpus once. Without {@code marksSentences}, gaps stand between sentences. */
  public static TokenizedCorpus read(
      Corpus corpus,
      TextSettings settings,
      boolean marksSentences,
      int threads,
      Progress progress) {
    Language language = Language.of(settings.language());
    List<BlockCollector> collectors;
    try (Chunker chunker = new Chunker(corpus, progress)) {
      collectors =
          Workers.run(
              chunker.usefulThreads(threads),
              () -> {
                Chunk chunk = new Chunk();
                BlockCollector collector =
                    new BlockCollector(settings.tokens(), marksSentences, chunk);
                Tokenizer tokenizer = new Tokenizer(language, settings.tokens(), collector);
                while (chunker.next(chunk)) {
                  tokenizer.read(chunk);
                  collector.flush();
                }
                return collector;
              });
    }
    boolean foldsCase = settings.tokens() != TextSettings.Tokens.PRETOKENIZED;
    VocabularyMerger vocabulary = new VocabularyMerger(collectors, language, foldsCase);
    return new TokenizedCorpus(
        vocabulary.terms(), vocabulary.frequencies(), inTextOrder(collectors, vocabulary));
  }

  private static List<TokenBlock> inTextOrder(
      List<BlockCollector> collectors, VocabularyMerger vocabulary) {
    List<TokenBlock> blocks = new ArrayList<>();
    Workers.<List<TokenBlock>>forEach(
            collectors.size(),
            collectors.size(),
            ArrayList::new,
            (renumbered, thread) -> {
              for (TokenBlock block : collectors.get(thread).blocks()) {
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

  List<TokenBlock> blocks() {
    return blocks;
  }
}
