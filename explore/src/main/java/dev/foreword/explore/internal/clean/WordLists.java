package dev.foreword.explore.internal.clean;

import dev.foreword.internal.token.Language;
import dev.foreword.internal.token.NormalForm;
import dev.foreword.text.Corpus;
import java.util.List;

/** Reads the lists of words that users bring. */
public final class WordLists {
  private static final int MAX_ENTRIES = 1_000_000;

  /** A spelling dictionary lists every form of its words. */
  private static final int MAX_DICTIONARY_ENTRIES = 5_000_000;

  private WordLists() {}

  /**
   * The entries, which lines, commas, semicolons or tabs divide. Double quotes around an entry are
   * dropped, as are lines that start with {@code #} and whatever follows a {@code |} or a {@code
   * /}. An entry may hold spaces. One that is repeated is listed once.
   *
   * @throws dev.foreword.ForewordException if the list cannot be read, has no entry, or has more
   *     than a million entries, 20 million characters, or 1,000 characters in an entry
   */
  public static List<String> entries(Corpus list) {
    return ListReader.read(list, false, MAX_ENTRIES);
  }

  /** The same, divided at spaces too. */
  public static List<String> words(Corpus list) {
    return ListReader.read(list, true, MAX_ENTRIES);
  }

  /** As {@link #words}, for a list of up to five times the size. */
  public static List<String> dictionary(Corpus list) {
    return ListReader.read(list, true, MAX_DICTIONARY_ENTRIES);
  }

  /** The form in which words are compared with a list. Russian lists write е for ё. */
  public static String key(String word, Language language) {
    return keyOfFolded(language.fold(normal(word)));
  }

  static String keyOfFolded(String folded) {
    return folded.replace('ё', 'е');
  }

  static String normal(String word) {
    return NormalForm.of(word.toCharArray(), 0, word.length());
  }
}
