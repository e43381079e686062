package dev.foreword.internal.rank;

import dev.foreword.internal.model.CaseVariants;
import dev.foreword.internal.model.ContextMatch;
import dev.foreword.internal.model.Vocabulary;
import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.Term;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tokens of the text being typed, for one query. Nothing of them is kept after it. */
public final class RecentWords {
  /** How many words back the text is read. */
  static final int WINDOW = 200;

  /** Marks count too. */
  static final int MAX_TOKENS = 2 * WINDOW;

  private final Vocabulary vocabulary;
  private final Language language;
  private final boolean foldsCase;
  private int[] ids = new int[32];

  /** For a word that the model lacks, or that has a capital in mid-sentence. */
  private @Nullable String[] spellings = new String[32];

  /** For those: whether it opens a sentence or a quotation, where a capital says nothing. */
  private boolean[] leads = new boolean[32];

  private int size;

  public RecentWords(Vocabulary vocabulary, Language language, boolean foldsCase) {
    this.vocabulary = vocabulary;
    this.language = language;
    this.foldsCase = foldsCase;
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
    int[] marks = distinctIds(first, match);
    for (int at = size - 1; at >= first; at--) {
      int mark = marks[at - first];
      if (mark < 0 || mark >= vocabulary.firstWord()) {
        String spelling = spellings[at];
        CandidateFeatures word =
            shortlist.add(mark, mark < 0 && spelling != null ? key(spelling) : null);
        if (word.uses++ == 0) {
          word.distance = size - at;
        }
        word.names += isName(at) ? 1 : 0;
        word.isSurelyName |= isName(at) && !leads[at];
        word.spelling = word.spelling == null ? spelling : word.spelling;
        word.matchLength = Math.max(word.matchLength, matchLength(marks, at - first));
      }
    }
  }

  /** One number for each different token: its id or, for a word with none, one below zero. */
  private int[] distinctIds(int first, ContextMatch match) {
    int[] marks = new int[size - first];
    Map<String, Integer> unknown = new HashMap<>();
    for (int at = first; at < size; at++) {
      String spelling = spellings[at];
      if (ids[at] == Term.UNKNOWN && spelling != null && Term.isWord(spelling)) {
        int fresh = ~unknown.size();
        Integer earlier = unknown.putIfAbsent(key(spelling), fresh);
        marks[at - first] = earlier == null ? fresh : earlier;
      } else {
        marks[at - first] = CaseVariants.likeliest(match, ids[at]);
      }
    }
    return marks;
  }

  /** How many of the tokens before this one, up to 2, are those that the text now ends with. */
  private static int matchLength(int[] marks, int at) {
    int length = 0;
    while (length < Math.min(2, at) && marks[at - 1 - length] == marks[marks.length - 1 - length]) {
      length++;
    }
    return length;
  }

  private boolean isName(int at) {
    String spelling = spellings[at];
    return spelling != null && Character.isUpperCase(spelling.charAt(0));
  }

  private String key(String spelling) {
    return foldsCase ? language.fold(spelling) : spelling;
  }
}
