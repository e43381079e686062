package dev.foreword.internal.token;

import dev.foreword.ForewordException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a vocabulary. A vocabulary is the {@link #RESERVED} terms and then the others in
 * their natural order: punctuation and classes, then words, each by code point. A term's id is its
 * index there, so the words that share a prefix have consecutive ids.
 *
 * <p>Only in an imported model can terms share a key, as {@code May} and {@code may} do. These
 * variants are neighbours, and the key finds the first of them.
 */
public final class Term implements Comparable<Term> {
  /** The id of a place where a token was left out. No n-gram holds it or crosses it. */
  public static final int GAP = 0;

  /** The id of any token that the vocabulary lacks. */
  public static final int UNKNOWN = 1;

  /** The id of a sentence's start when it is context, and of its end when it is predicted. */
  public static final int BOUNDARY = 2;

  /** The terms with the ids above. No text can be looked up as one of them. */
  public static final List<Term> RESERVED =
      List.of(new Term("<gap>", "<gap>"), new Term("<unk>", "<unk>"), new Term("</s>", "</s>"));

  /** The most terms in a vocabulary. */
  public static final int MAX_COUNT = 1 << 27;

  /** One bit for the kind, and seven bytes. */
  public static final int SORT_PREFIX_BITS = 57;

  private final byte[] key;
  private final String spelling;
  private final @Nullable String token;
  private final boolean word;

  /** Decides most comparisons without reading the key. */
  private final long sortPrefix;

  /**
   * Makes a term.
   *
   * @param key the form that is counted and looked up
   * @param spelling the form that is suggested in mid-sentence
   */
  public Term(String key, String spelling) {
    this(key, spelling, key);
  }

  /** Makes a term that another tool wrote as {@code token}. */
  public Term(String key, String spelling, String token) {
    this.token = token.equals(key) ? null : token;
    this.key = key.getBytes(StandardCharsets.UTF_8);
    this.spelling = spelling;
    this.word = isWord(key);
    this.sortPrefix = sortPrefix(word, this.key);
  }

  /**
   * Whether it is a word and the first bytes of its key, in {@link #SORT_PREFIX_BITS}. Prefixes
   * sort as their terms do.
   */
  public static long sortPrefix(boolean isWord, byte[] key) {
    long sortPrefix = isWord ? 1 : 0;
    for (int i = 0; i < SORT_PREFIX_BITS / Byte.SIZE; i++) {
      sortPrefix = sortPrefix << Byte.SIZE | (i < key.length ? key[i] & 0xFF : 0);
    }
    return sortPrefix;
  }

  /** Refuses a vocabulary that is too large. */
  public static void checkCount(long terms) {
    if (terms > MAX_COUNT) {
      throw new ForewordException(
          "The text has more than " + MAX_COUNT + " different words; check that it is prose.");
    }
  }

  /** Whether other tools use this token for a sentence's ends or for an unknown word. */
  public static boolean isMarker(String token) {
    return token.equals("<s>") || token.equals("</s>") || token.equalsIgnoreCase("<unk>");
  }

  /** Whether a term with this key would be a word. */
  public static boolean isWord(String key) {
    if (key.startsWith("<") && key.endsWith(">")) {
      return false;
    }
    for (int at = 0; at < key.length(); at++) {
      if (Character.isLetter(key.codePointAt(at))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the term may be suggested, as punctuation and classes may not. */
  public boolean isWord() {
    return word;
  }

  /** The key in UTF-8. The caller must not change it. */
  public byte[] keyBytes() {
    return key;
  }

  public String key() {
    return new String(key, StandardCharsets.UTF_8);
  }

  public String spelling() {
    return spelling;
  }

  /** How the term is written in an ARPA file and in pretokenized text. */
  public String token() {
    return token == null ? key() : token;
  }

  /** Whether the token differs from the key. */
  public boolean isTranslated() {
    return token != null;
  }

  /** Compares keys alone. */
  @Override
  public int compareTo(Term other) {
    return sortPrefix != other.sortPrefix
        ? Long.compare(sortPrefix, other.sortPrefix)
        : Arrays.compareUnsigned(key, other.key);
  }
}
