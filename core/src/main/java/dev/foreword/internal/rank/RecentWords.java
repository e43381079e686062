package dev.foreword.internal.rank;

import dev.foreword.internal.model.CaseVariants;
import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.token.CaseFolding;
import dev.foreword.internal.token.Term;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The cache of a cache language model: the tokens typed lately, for one query. Nothing of them is
 * kept after it.
 */
final class RecentWords {
  /** How many words back the text is read. */
  static final int WINDOW = 200;

  /** Punctuation counts too. */
  static final int MAX_TOKENS = 2 * WINDOW;

  private final Vocabulary vocabulary;
  private final CaseFolding folding;
  private int[] ids = new int[32];

  /** For a word that the model lacks, or that has a capital in mid-sentence. */
  private @Nullable String[] spellings = new String[32];

  /** For those: whether it opens a sentence or a quotation, where a capital says nothing. */
  private boolean[] leads = new boolean[32];

  private int size;

  RecentWords(Vocabulary vocabulary, CaseFolding folding) {
    this.vocabulary = vocabulary;
    this.folding = folding;
  }

  /** A copy of the tokens that count, with room for one more. */
  RecentWords copy() {
    RecentWords copy = new RecentWords(vocabulary, folding);
    copy.size = size();
    copy.ids = Arrays.copyOfRange(ids, size - copy.size, size + 1);
    copy.spellings = Arrays.copyOfRange(spellings, size - copy.size, size + 1);
    copy.leads = Arrays.copyOfRange(leads, size - copy.size, size + 1);
    return copy;
  }

  void add(int id) {
    if (size == ids.length) {
      ids = Arrays.copyOf(ids, 4 * size);
      spellings = Arrays.copyOf(spellings, 4 * size);
      leads = Arrays.copyOf(leads, 4 * size);
    }
    ids[size++] = id;
  }

  void spellLast(char[] text, int start, int end, boolean leading) {
    if (ids[size - 1] == Term.UNKNOWN || (!leading && Character.isUpperCase(text[start]))) {
      spellings[size - 1] = new String(text, start, end - start);
      leads[size - 1] = leading;
    }
  }

  int size() {
    return Math.min(size, MAX_TOKENS);
  }

  int lastId() {
    return ids[size - 1];
  }

  /** Puts each word on the shortlist, with how it was used. */
  void addTo(Shortlist shortlist, ContextMatch match) {
    int first = size - size();
    int[] distinct = distinctIds(first, match);
    for (int at = size - 1; at >= first; at--) {
      int id = distinct[at - first];
      if (id < 0 || id >= vocabulary.firstWord()) {
        String spelling = spellings[at];
        CandidateFeatures word =
            shortlist.add(id, id < 0 && spelling != null ? folding.key(spelling) : null);
        if (word.uses++ == 0) {
          word.distance = size - at;
        }
        word.names += isName(at) ? 1 : 0;
        word.isSurelyName |= isName(at) && !leads[at];
        word.spelling = word.spelling == null ? spelling : word.spelling;
        word.matchLength = Math.max(word.matchLength, matchLength(distinct, at - first));
      }
    }
  }

  /** One number for each different token: its id or, for a word with none, one below zero. */
  private int[] distinctIds(int first, ContextMatch match) {
    int[] distinct = new int[size - first];
    Map<String, Integer> unknown = new HashMap<>();
    for (int at = first; at < size; at++) {
      String spelling = spellings[at];
      if (ids[at] == Term.UNKNOWN && spelling != null && Term.isWord(spelling)) {
        int fresh = ~unknown.size();
        Integer earlier = unknown.putIfAbsent(folding.key(spelling), fresh);
        distinct[at - first] = earlier == null ? fresh : earlier;
      } else {
        distinct[at - first] = CaseVariants.likeliest(match, ids[at]);
      }
    }
    return distinct;
  }

  /** How many of the tokens before this one, up to 2, are those that the text now ends with. */
  private static int matchLength(int[] distinct, int at) {
    int length = 0;
    while (length < Math.min(2, at)
        && distinct[at - 1 - length] == distinct[distinct.length - 1 - length]) {
      length++;
    }
    return length;
  }

  private boolean isName(int at) {
    String spelling = spellings[at];
    return spelling != null && Character.isUpperCase(spelling.charAt(0));
  }
}
