package dev.foreword.count;

import dev.foreword.text.TextSettings;
import dev.foreword.text.token.Term;
import dev.foreword.text.token.TokenClass;
import dev.foreword.work.Workers;
import java.util.ArrayList;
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
      Term term = text.terms().get(id);
      if (tokens == TextSettings.Tokens.ALL && !term.isWord()) {
        becomes[id] = CLASS_KEYS.contains(term.key()) ? Term.GAP : DROPPED;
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
    List<TokenBlock> source = text.blocks();
    int[] firstLines = new int[source.size() + 1];
    for (int i = 0; i < source.size(); i++) {
      firstLines[i + 1] = firstLines[i] + source.get(i).lineEnds().length;
    }
    TokenBlock[] blocks = new TokenBlock[source.size()];
    List<long[]> uses =
        Workers.forEach(
            threads,
            blocks.length,
            () -> new long[becomes.length],
            (own, i) -> blocks[i] = copy(source.get(i), firstLines[i], lines, becomes, own));

    List<Term> terms = new ArrayList<>();
    long[] frequencies = new long[becomes.length];
    int[] idOf = new int[becomes.length];
    for (int id = 0; id < becomes.length; id++) {
      idOf[id] = terms.size();
      for (long[] own : uses) {
        frequencies[idOf[id]] += own[id];
      }
      if (id < Term.RESERVED.size() || frequencies[idOf[id]] > 0) {
        terms.add(text.terms().get(id));
      }
    }
    Workers.forEach(threads, blocks.length, () -> idOf, (ids, i) -> blocks[i].renumber(ids));
    for (int i = 0; i < blocks.length; i++) {
      if (i == 0) {
        Arrays.fill(blocks[i].tokens(), 0, TokenBlock.LEAD, sentenceEdge);
      } else {
        blocks[i].follow(blocks[i - 1]);
      }
    }
    return new TokenizedCorpus(terms, Arrays.copyOf(frequencies, terms.size()), List.of(blocks));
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
    return new TokenBlock(block.chunk(), block.file(), Arrays.copyOf(kept, length), new char[0]);
  }
}
