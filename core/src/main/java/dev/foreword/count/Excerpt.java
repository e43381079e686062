package dev.foreword.count;

import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Term;
import dev.foreword.text.token.TokenClass;
import dev.foreword.work.Workers;
import dev.foreword.work.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * Makes from a tokenized corpus what reading some of its lines, or reading it in a narrower way,
 * would have given. Only the usual spelling of a word may differ, since it is that of the whole.
 */
public final class Excerpt {
  private static final int DROPPED = -1;
  private static final Set<String> CLASS_KEYS =
      Arrays.stream(TokenClass.values()).map(TokenClass::key).collect(Collectors.toSet());

  private Excerpt() {}

  /** The lines with these numbers, from 0. The corpus must know its line ends. */
  public static TokenizedCorpus ofLines(TokenizedCorpus text, IntPredicate lines, int threads) {
    return copy(text, lines, sameIds(text), Term.BOUNDARY, threads);
  }

  /** The text with gaps between sentences and, if it had all {@code tokens}, with words alone. */
  public static TokenizedCorpus unmarked(
      TokenizedCorpus text, TextSettings.Tokens tokens, int threads) {
    int[] becomes = sameIds(text);
    Arrays.fill(becomes, 0, Term.RESERVED.size(), Term.GAP);
    for (int id = Term.RESERVED.size(); id < becomes.length; id++) {
      if (tokens == TextSettings.Tokens.ALL && !text.terms().isWord(id)) {
        becomes[id] = CLASS_KEYS.contains(text.terms().get(id).key()) ? Term.GAP : DROPPED;
      }
    }
    return copy(text, line -> true, becomes, Term.GAP, threads);
  }

  private static int[] sameIds(TokenizedCorpus text) {
    int[] ids = new int[text.terms().size()];
    Arrays.setAll(ids, id -> id);
    return ids;
  }

  private static TokenizedCorpus copy(
      TokenizedCorpus text, IntPredicate lines, int[] becomes, int sentenceEdge, int threads) {
    Workspace workspace = text.workspace();
    List<TokenBlock> source = text.blocks();
    int[] firstLines = text.firstLines();
    StoredBlock[] blocks = new StoredBlock[source.size()];
    int copiers = workspace.crew(threads, (long) becomes.length * Long.BYTES).threads();
    List<long[]> uses =
        Workers.forEach(
            copiers,
            blocks.length,
            () -> new long[becomes.length],
            (own, i) -> {
              TokenBlock block = copy(source.get(i), firstLines[i], lines, becomes, own);
              Arrays.fill(block.tokens(), 0, TokenBlock.LEAD, sentenceEdge);
              blocks[i] = new StoredBlock(i, block, workspace);
            });

    long[] frequencies = new long[becomes.length];
    int[] idOf = new int[becomes.length + 1];
    for (int id = 0; id < becomes.length; id++) {
      for (long[] own : uses) {
        frequencies[idOf[id]] += own[id];
      }
      idOf[id + 1] = idOf[id] + (id < Term.RESERVED.size() || frequencies[idOf[id]] > 0 ? 1 : 0);
    }
    Workers.forEach(
        copiers,
        blocks.length,
        () -> idOf,
        (ids, i) -> blocks[i].renumber(ids, /* mayKeepTable= */ true));
    Terms terms = text.terms().select(id -> idOf[id + 1] > idOf[id]);
    WordCounts words = new WordCounts(terms, Arrays.copyOf(frequencies, terms.size()));
    TokenizedCorpus excerpt = TokenizedCorpus.joining(words, List.of(blocks), workspace);
    text.onClose(excerpt::close);
    return excerpt;
  }

  private static TokenBlock copy(
      TokenBlock block, int firstLine, IntPredicate lines, int[] becomes, long[] uses) {
    int[] tokens = block.tokens();
    char[] lineEnds = block.lineEnds();
    int[] kept = new int[tokens.length];
    int length = TokenBlock.LEAD;
    for (int line = 0, start = TokenBlock.LEAD; start < tokens.length; line++) {
      int end = line < lineEnds.length ? lineEnds[line] : tokens.length;
      for (int at = lines.test(firstLine + line) ? start : end; at < end; at++) {
        int id = becomes[tokens[at]];
        if (id != DROPPED) {
          kept[length++] = id;
          uses[id]++;
        }
      }
      start = end;
    }
    return new TokenBlock(block.file(), Arrays.copyOf(kept, length), new char[0]);
  }
}
