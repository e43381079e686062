package dev.foreword.internal.count;

import dev.foreword.internal.token.Term;
import dev.foreword.internal.vocabulary.TokenBlock;
import dev.foreword.internal.vocabulary.TokenizedCorpus;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The contexts that occur in a short text, as a trie with the newest word first. */
final class ContextSet {
  private final Map<Integer, ContextSet> children = new HashMap<>(2);

  private ContextSet() {}

  /** The contexts of up to {@code longest} tokens, with the ids of another vocabulary. */
  static ContextSet of(TokenizedCorpus text, List<Term> vocabulary, int longest) {
    int reserved = Term.RESERVED.size();
    List<Term> sorted = vocabulary.subList(reserved, vocabulary.size());
    int[] idOf = new int[text.terms().size()];
    for (int id = 0; id < idOf.length; id++) {
      int index = Collections.binarySearch(sorted, text.terms().get(id));
      idOf[id] = id < reserved ? id : index < 0 ? Term.UNKNOWN : reserved + index;
    }
    ContextSet all = new ContextSet();
    for (TokenBlock block : text.blocks()) {
      int[] tokens = block.tokens();
      for (int at = TokenBlock.OVERLAP; at < tokens.length; at++) {
        ContextSet context = all;
        for (int length = 1; length <= longest; length++) {
          int word = idOf[tokens[at - length]];
          context = context.children.computeIfAbsent(word, unseen -> new ContextSet());
          if (word == Term.GAP || word == Term.BOUNDARY) {
            break;
          }
        }
      }
    }
    return all;
  }

  /** The subtree of the contexts that this older word extends, or null. */
  @Nullable ContextSet child(int olderWord) {
    return children.get(olderWord);
  }
}
