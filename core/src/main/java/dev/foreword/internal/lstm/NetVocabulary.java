package dev.foreword.internal.lstm;

import dev.foreword.internal.token.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The tokens that have their own row of the embedding matrix. An unknown word shares a row by a
 * hash of its last two characters or, if it is capitalized in mid-sentence, with other names.
 */
public final class NetVocabulary {
  /** The start of a line, where the state is reset. */
  public static final int LINE = 0;

  static final int SENTENCE_END = 1;
  static final int OTHER_NON_WORD = 2;
  private static final int NAME = 3;
  private static final int ENDINGS = 124;

  /** The row of the first key. */
  public static final int FIRST_KEY = NAME + 1 + ENDINGS;

  private final List<String> keys;
  private final Map<String, Integer> rows;

  /** The keys come most frequent first. */
  public NetVocabulary(List<String> keys) {
    this.keys = List.copyOf(keys);
    rows = new HashMap<>(2 * keys.size());
    for (int i = 0; i < keys.size(); i++) {
      rows.put(keys.get(i), FIRST_KEY + i);
    }
  }

  public int rows() {
    return FIRST_KEY + keys.size();
  }

  public List<String> keys() {
    return keys;
  }

  /** The key of a row from {@link #FIRST_KEY} on. */
  public String key(int row) {
    return keys.get(row - FIRST_KEY);
  }

  /** Whether the row stands for words, which alone are predicted. */
  public boolean isWord(int row) {
    return row < FIRST_KEY ? row >= NAME : Term.isWord(key(row));
  }

  public int wordRow(String key, boolean isName) {
    Integer own = rows.get(key);
    if (own != null) {
      return own;
    }
    int ending = key.substring(Math.max(0, key.length() - 2)).hashCode();
    return isName ? NAME : NAME + 1 + ((ending * 0x9E3779B9) >>> 8) % ENDINGS;
  }

  int nonWordRow(String key) {
    return rows.getOrDefault(key, OTHER_NON_WORD);
  }
}
