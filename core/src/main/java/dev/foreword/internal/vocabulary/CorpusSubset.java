package dev.foreword.internal.vocabulary;

import dev.foreword.internal.parallel.Workers;
import dev.foreword.internal.spill.Workspace;
import dev.foreword.internal.token.Term;
import dev.foreword.internal.token.TokenClass;
import dev.foreword.text.TextSettings;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * Derives from a tokenized corpus what tokenizing only some of its lines, or keeping fewer tokens,
 * would have given. Only a word's usual spelling may differ, since it comes from the whole corpus.
 * A line that is left out stays as an empty one.
 */
public final class CorpusSubset {
  /** Gives each token of a block its id in a copy of the text. */
  public interface TokenMap {
    /** An id of the original text, or {@link #DROPPED}. It may look at the token before. */
    int idAt(int[] tokens, int at);
  }

  /** In place of an id, leaves the token out. */
  public static final int DROPPED = -1;

  private static final Set<String> CLASS_KEYS =
      Arrays.stream(TokenClass.values()).map(TokenClass::key).collect(Collectors.toSet());

  private CorpusSubset() {}

  /** The lines with these numbers, from 0. The corpus must know its line ends. */
  public static TokenizedCorpus ofLines(TokenizedCorpus text, IntPredicate lines, int threads) {
    return copy(text, lines, (tokens, at) -> tokens[at], Term.BOUNDARY, threads);
  }

  /** The text with gaps between sentences and, if it had all {@code tokens}, with words alone. */
  public static TokenizedCorpus withoutSentenceMarkers(
      TokenizedCorpus text, TextSettings.Tokens tokens, int threads) {
    int[] newIds = new int[text.terms().size()];
    Arrays.setAll(newIds, id -> id);
    Arrays.fill(newIds, 0, Term.RESERVED.size(), Term.GAP);
    for (int id = Term.RESERVED.size(); id < newIds.length; id++) {
      if (tokens == TextSettings.Tokens.ALL && !text.terms().isWord(id)) {
        newIds[id] = CLASS_KEYS.contains(text.terms().get(id).key()) ? Term.GAP : DROPPED;
      }
    }
    return mapped(text, (ids, at) -> newIds[ids[at]], threads);
  }

  /** The text with each token replaced or dropped. The map must put gaps between sentences. */
  public static TokenizedCorpus mapped(TokenizedCorpus text, TokenMap map, int threads) {
    return copy(text, line -> true, map, Term.GAP, threads);
  }

  private static TokenizedCorpus copy(
      TokenizedCorpus text, IntPredicate lines, TokenMap map, int sentenceEdge, int threads) {
    int ids = text.terms().size();
    Workspace workspace = text.workspace();
    List<TokenBlock> source = text.blocks();
    int[] firstLines = text.firstLines();
    StoredBlock[] blocks = new StoredBlock[source.size()];
    int copiers = workspace.allocateThreads(threads, (long) ids * Long.BYTES).threads();
    List<long[]> counts =
        Workers.forEach(
            copiers,
            blocks.length,
            () -> new long[ids],
            (own, i) -> {
              TokenBlock block = copy(source.get(i), firstLines[i], lines, map, own);
              Arrays.fill(block.tokens(), 0, TokenBlock.OVERLAP, sentenceEdge);
              blocks[i] = new StoredBlock(i, block, workspace);
            });

    long[] frequencies = new long[ids];
    int[] idOf = new int[ids + 1];
    for (int id = 0; id < ids; id++) {
      for (long[] own : counts) {
        frequencies[idOf[id]] += own[id];
      }
      idOf[id + 1] = idOf[id] + (id < Term.RESERVED.size() || frequencies[idOf[id]] > 0 ? 1 : 0);
    }
    Workers.forEach(
        copiers,
        blocks.length,
        () -> idOf,
        (table, i) -> blocks[i].renumber(table, /* mayKeepTable= */ true));
    TermTable terms = text.terms().select(id -> idOf[id + 1] > idOf[id]);
    WordCounts words = new WordCounts(terms, Arrays.copyOf(frequencies, terms.size()));
    TokenizedCorpus subset = TokenizedCorpus.concatenate(words, List.of(blocks), workspace);
    text.onClose(subset::close);
    return subset;
  }

  private static TokenBlock copy(
      TokenBlock block, int firstLine, IntPredicate lines, TokenMap map, long[] counts) {
    int[] tokens = block.tokens();
    char[] lineEnds = block.lineEnds();
    int[] kept = new int[tokens.length];
    char[] keptEnds = new char[lineEnds.length];
    int length = TokenBlock.OVERLAP;
    for (int line = 0, start = TokenBlock.OVERLAP; line <= lineEnds.length; line++) {
      int end = line < lineEnds.length ? lineEnds[line] : tokens.length;
      for (int at = start < end && lines.test(firstLine + line) ? start : end; at < end; at++) {
        int id = map.idAt(tokens, at);
        kept[length] = id;
        length += ~id >>> 31; // 0 if it is dropped, with no branch
      }
      if (line < lineEnds.length) {
        keptEnds[line] = (char) length;
      }
      start = end;
    }
    for (int at = TokenBlock.OVERLAP; at < length; at++) {
      counts[kept[at]]++;
    }
    return new TokenBlock(block.file(), Arrays.copyOf(kept, length), keptEnds);
  }
}
