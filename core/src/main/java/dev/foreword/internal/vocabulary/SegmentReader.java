package dev.foreword.internal.vocabulary;

import dev.foreword.internal.input.Chunker;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.Chunk;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.token.Tokenizer;
import dev.foreword.text.TextSettings;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tokenizes chunks into segments.
 *
 * @param sentenceEdge the id that stands before the first sentence
 * @param newCollector gives a thread a collector, and a new one whenever that is full
 * @param whenDone receives each collector after its last text, one at a time
 */
public record SegmentReader<C extends TokenCollector>(
    TextSettings settings,
    CaseFolding folding,
    int sentenceEdge,
    Function<BlockWriter, C> newCollector,
    Consumer<C> whenDone) {

  /** As a model sees text. Without {@code marksSentences}, gaps stand between sentences. */
  public static SegmentReader<ModelTokenCollector> forModel(
      TextSettings settings, boolean marksSentences) {
    return new SegmentReader<>(
        settings,
        CaseFolding.of(settings),
        marksSentences ? Term.BOUNDARY : Term.GAP,
        blocks -> new ModelTokenCollector(settings.tokens(), marksSentences, blocks),
        collector -> {});
  }

  /**
   * Reads chunks on this thread until the text ends, or until there are so many tokens or the
   * spellings take so much memory. Returns null if no text was left.
   */
  public @Nullable Segment next(
      Chunker chunker, long maxTokens, long maxSpellingBytes, Workspace workspace) {
    Chunk chunk = new Chunk();
    if (!chunker.next(chunk)) {
      return null;
    }
    C collector = newCollector.apply(new BlockWriter(chunk, sentenceEdge, workspace));
    Tokenizer tokenizer = new Tokenizer(folding.language(), settings.tokens(), collector);
    do {
      tokenizer.read(chunk);
      collector.endChunk();
      collector.blocks().flush();
    } while (collector.blocks().tokenCount() < maxTokens
        && collector.bytes() < maxSpellingBytes
        && chunker.next(chunk));
    SortedSpellings spellings = SortedSpellings.of(collector, folding::key, workspace);
    synchronized (this) {
      whenDone.accept(collector);
    }
    return new Segment(spellings, collector.blocks().blocks(), collector.blocks().tokenCount());
  }
}
